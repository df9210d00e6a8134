import { readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation, ProcessName } from '../support/installation.ts';
import type { Crew } from './crew.ts';
import type { Dice } from './dice.ts';
import type { SmallDisk } from './disk.ts';
import type { Merge } from './merges.ts';
import type { Person } from './person.ts';

export const WORKERS = ['worker-1', 'worker-2', 'worker-3'] as const;

/** Longer than a lease and the sweep that follows it. */
const FREEZE_MS = 12_000;
const STOP_MS = 10_000;
/** With a little room left, a write fails halfway and not at its start. */
const FREE_BYTES = [0, 0, 8_192, 32_768, 500_000];

export type Target = ProcessName | 'postgres' | 'redis' | 'model' | 'objective' | 'disk';

export interface Fault {
  name: string;
  targets: readonly Target[];
  /** Whether some of them wait for a merge. */
  aimed?: boolean;
  /** Strikes at once, and resolves when the target is back. */
  strike(target: Target, merge?: Merge): Promise<void>;
}

interface Targets {
  lampson: Installation;
  crew: Crew;
  person: Person;
  disk: SmallDisk | null;
}

export function faultsOf({ lampson, crew, person, disk }: Targets, dice: Dice): Fault[] {
  const send = (name: NodeJS.Signals) => async (target: Target) => {
    await lampson.process(target as ProcessName).stop(name);
    await lampson.restart(target as ProcessName);
  };
  const kill = send('SIGKILL');

  async function freeze(target: Target) {
    const { child } = lampson.process(target as ProcessName);
    child.kill('SIGSTOP');
    await sleep(FREEZE_MS);
    child.kill('SIGCONT');
  }

  /** As when its container is killed. A guard that dies alone leaves its git commands to finish. */
  function killWithChildren() {
    const { child } = lampson.process('guard');
    const tree = freezeTree(child.pid!);
    const commands = tree.map((pid) => unlessEnded(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8'))).join('');
    for (const pid of tree) signal(pid, 'SIGKILL');
    // A container's shared memory goes with it.
    for (const folder of commands.match(/\/dev\/shm\/lampson-spawner-\w+/g) ?? [])
      rmSync(folder, { recursive: true, force: true });
    return kill('guard');
  }

  const faults: Fault[] = [
    { name: 'worker killed', targets: WORKERS, aimed: true, strike: kill },
    { name: 'worker frozen', targets: WORKERS, aimed: true, strike: freeze },
    { name: 'worker shut down', targets: WORKERS, strike: send('SIGTERM') },
    { name: 'API killed', targets: ['api', 'api-2'], strike: kill },
    { name: 'guard killed', targets: ['guard'], aimed: true, strike: kill },
    { name: 'guard killed with its children', targets: ['guard'], aimed: true, strike: killWithChildren },
    { name: 'Postgres crashed', targets: ['postgres'], aimed: true, strike: () => lampson.postgres!.crash() },
    { name: 'Redis wiped', targets: ['redis'], strike: () => lampson.redis!.crash() },
    { name: 'stream cut', targets: ['model'], strike: () => crew.cutStream() },
    {
      name: 'objective cancelled',
      targets: ['objective'],
      aimed: true,
      strike: (_, merge) => person.cancel(merge?.path),
    },
  ];
  if (disk)
    faults.push({ name: 'disk full', targets: ['disk'], aimed: true, strike: () => disk.fill(dice.pick(FREE_BYTES)) });
  return faults;
}

/** Stops a process and all below it, so that none starts another, and gives their ids. */
function freezeTree(pid: number): number[] {
  signal(pid, 'SIGSTOP');
  // The signal takes a moment, in which the process can finish starting a child that its list does not have yet.
  for (const deadline = Date.now() + STOP_MS; isRunning(pid);)
    if (Date.now() > deadline) throw new Error(`Process ${pid} did not stop.`);
  const children = unlessEnded(() => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g)) ?? [];
  return [pid, ...children.map(Number).flatMap(freezeTree)];
}

function isRunning(pid: number) {
  return /^State:\s+[RSD]/m.test(unlessEnded(() => readFileSync(`/proc/${pid}/status`, 'utf8')) ?? '');
}

function signal(pid: number, name: NodeJS.Signals) {
  unlessEnded(() => process.kill(pid, name));
}

function unlessEnded<Result>(touch: () => Result) {
  try {
    return touch();
  } catch {
    return null;
  }
}
