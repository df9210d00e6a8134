import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Installation } from '../support/installation.ts';
import { sum } from './figures.ts';

const TICK_MS = 10;

export const postgresPids = (lampson: Installation) => familyOf(lampson.postgresPid()!);

/** `lampson up` and all that it started, but for its Postgres. */
export function ownPids(lampson: Installation) {
  const postgres = postgresPids(lampson);
  return familyOf(lampson.process('up').child.pid!).filter((pid) => !postgres.includes(pid));
}

function familyOf(root: number) {
  const table = execFileSync('ps', ['-e', '-o', 'pid=,ppid='], { encoding: 'utf8' });
  const family = new Set([root]);
  for (const parent of family) {
    for (const [, pid] of table.matchAll(new RegExp(`^ *(\\d+) +${parent}$`, 'gm'))) family.add(Number(pid));
  }
  return [...family];
}

/** With the children that they have waited for, so that a Postgres backend that ends meanwhile still counts. */
export function cpuMs(pids: number[]) {
  const ticks = pids.flatMap((pid) => procFile(pid, 'stat').split(') ').at(-1)!.split(' ').slice(11, 15));
  return sum(ticks.map(Number)) * TICK_MS;
}

export function megabytes(pids: number[], kind: 'Rss' | 'Pss') {
  const line = new RegExp(`^${kind}: +(\\d+) kB`, 'm');
  return sum(pids.map((pid) => Number(line.exec(procFile(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024;
}

/** Empty for a process that has just ended. */
function procFile(pid: number, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}
