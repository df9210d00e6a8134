import { setTimeout as sleep } from 'node:timers/promises';
import type { Sql } from 'postgres';
import type { Installation } from '../support/installation.ts';
import { Dice } from './dice.ts';
import { type Fault, type Target, WORKERS } from './faults.ts';
import { checkoutBegins, type Merge, mergesUnderWay } from './merges.ts';

const AIMED_EVERY = 10;
/** The longest wait between two faults. Most take longer to heal, so they overlap. */
const GAP_MS = 1_500;
const PATIENCE_MS = 400_000;

export interface Blow {
  fault: string;
  target: Target;
  at: number;
  merge?: Merge;
}

/** Deals faults from a seed. The seed fixes their order and spacing; what each one meets depends on the machine. */
export class Storm {
  readonly blows: Blow[] = [];
  private readonly down = new Set<Target>();
  private readonly healing: Promise<unknown>[] = [];

  constructor(
    private readonly lampson: Installation,
    private readonly sql: Sql,
    private readonly faults: Fault[],
    /** Goes up while the teams work. */
    private readonly progress: () => number,
  ) {}

  /** Resolves when every target is back. It rejects with every failure, since the first often causes the others. */
  async blow(count: number, seed: string) {
    const dealing = await Promise.allSettled([this.deal(count, seed)]);
    const outcomes = [...dealing, ...(await Promise.allSettled(this.healing))];
    const failures = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? String(outcome.reason) : []));
    if (failures.length > 0) throw new Error(failures.join('\n'));
  }

  private async deal(count: number, seed: string) {
    const dice = new Dice(seed);
    const atRandom = dice.deck(this.faults);
    const atMerges = dice.deck(this.faults.filter(({ aimed }) => aimed));
    for (let dealt = 0; dealt < count; dealt++) {
      await (dealt % AIMED_EVERY === 0 ? this.atMerge(atMerges(), dice) : this.atRandom(atRandom(), dice));
      if ((dealt + 1) % 25 === 0) process.stdout.write(`${dealt + 1} faults dealt\n`);
    }
  }

  private async atRandom(fault: Fault, dice: Dice) {
    const before = this.progress();
    await sleep(dice.below(GAP_MS));
    // On a slow machine the faults would otherwise outrun the recovery, and fall on a system that does nothing.
    await until('the teams work again', () => this.progress() > before);
    const targets = fault.targets.map(dice.deck(fault.targets));
    const free = () => targets.find((target) => this.mayStrike(target));
    await until(`"${fault.name}" has a target`, () => free() !== undefined);
    this.strike(fault, free()!);
  }

  private atMerge(fault: Fault, dice: Dice) {
    const inCheckout = dice.below(2) === 0;
    return until(`"${fault.name}" meets a merge`, () => this.aim(fault, inCheckout));
  }

  /** Strikes if a merge is under way: at once, or when git begins to write the person's files. */
  private async aim(fault: Fault, inCheckout: boolean) {
    const struck = new Set(this.blows.map((blow) => blow.merge?.approval));
    const merge = (await mergesUnderWay(this.sql)).find(({ approval }) => !struck.has(approval));
    if (!merge) return false;
    const target = fault.targets === WORKERS ? this.workerAt(merge) : fault.targets[0];
    if (!target || (inCheckout && !(await checkoutBegins(merge.path))) || !this.mayStrike(target)) return false;
    this.strike(fault, target, merge);
    return true;
  }

  private workerAt({ approval, attempt }: Merge) {
    const took = `"approval":${approval},"attempt":${attempt},"msg":"Took a shipment"`;
    return WORKERS.find((worker) => this.lampson.process(worker).stderr.includes(took));
  }

  /** One of several replicas is always left up. */
  private mayStrike(target: Target) {
    const { targets } = this.faults.find((fault) => fault.targets.includes(target))!;
    const up = targets.filter((each) => !this.down.has(each));
    return up.includes(target) && (targets.length === 1 || up.length > 1);
  }

  private strike(fault: Fault, target: Target, merge?: Merge) {
    this.down.add(target);
    const healed = fault.strike(target, merge).finally(() => this.down.delete(target));
    this.blows.push({ fault: fault.name, target, at: Date.now(), merge });
    this.healing.push(healed);
    // `blow` reports a failure, once the other faults are through.
    healed.catch(() => {});
  }
}

async function until(what: string, holds: () => boolean | Promise<boolean>) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await sleep(40)) {
    if (Date.now() > deadline) throw new Error(`This never happened: ${what}`);
  }
}
