import { cpus } from 'node:os';
import type { Installation } from '../support/installation.ts';
import { sum } from './figures.ts';
import { cpuMs, postgresPids } from './footprint.ts';

/** Tells where the machine's CPU went. On two cores that, more than any wait, is what holds the times. */
export class CpuMeter {
  private readonly spent: Record<string, number> = {};

  constructor(private readonly lampson: Installation) {}

  async during<Result>(work: () => Promise<Result>) {
    const before = this.read();
    const result = await work();
    for (const [who, ms] of Object.entries(this.read())) this.spent[who] = (this.spent[who] ?? 0) + ms - before[who]!;
    return result;
  }

  per(count: number) {
    return Object.fromEntries(Object.entries(this.spent).map(([who, ms]) => [who, ms / count]));
  }

  private read(): Record<string, number> {
    const { user, system } = process.cpuUsage();
    const known = {
      Lampson: cpuMs([this.lampson.process('up').child.pid!]),
      Postgres: cpuMs(postgresPids(this.lampson)),
      'the benchmark': (user + system) / 1000,
    };
    const machine = sum(cpus().map(({ times }) => times.user + times.nice + times.sys + times.irq));
    return { ...known, 'sandboxes and the rest': machine - sum(Object.values(known)) };
  }
}
