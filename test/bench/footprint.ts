import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { Installation } from '../support/installation.ts';
import { sum } from './figures.ts';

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

export function cpuMs(pids: number[]) {
  const threads = pids.flatMap((pid) => readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`));
  return sum(threads.map((thread) => Number.parseInt(readFileSync(`${thread}/schedstat`, 'utf8')))) / 1e6;
}

export function megabytes(pids: number[], kind: 'Rss' | 'Pss') {
  const line = new RegExp(`^${kind}: +(\\d+) kB`, 'm');
  return sum(pids.map((pid) => Number(line.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0))) / 1024;
}
