import { readdir, readFile } from 'node:fs/promises';
import { totalmem } from 'node:os';
import type { Sandbox } from './sandbox.ts';
import type { ScratchSpace } from './scratch-space.ts';

export interface CommandLimits {
  outputBytes: number;
  processes: number;
  memoryBytes: number;
  /** A member's `/tmp` and home together. */
  scratchBytes: number;
}

export const COMMAND_LIMITS: CommandLimits = {
  outputBytes: 100_000_000,
  processes: 1_000,
  memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2,
  scratchBytes: 10_000_000_000,
};

const WATCH_MS = 500;

export interface Watched {
  pid: number;
  scratch: ScratchSpace | null;
  /** Gets words that follow "stopped": "for running over 1000 processes at once". */
  stop: (why: string) => void;
}

export interface LimitWatch {
  /** For when the process has ended, since its id may then go to another. */
  end: () => void;
  /** Measures the scratch space now. Gives the sentence that says it was emptied during this watch, or null. */
  checkScratch: () => Promise<string | null>;
}

/** Holds a process and its descendants to the limits on processes, memory and scratch space. */
export function watchLimits(sandbox: Sandbox, limits: CommandLimits, { pid, scratch, stop }: Watched): LimitWatch {
  let emptied: string | null = null;
  const checkScratch = async (): Promise<string | null> => {
    const sentence = await scratch?.enforce(sandbox, limits.scratchBytes, stop);
    // Another process that shares the space may have begun the measurement, and then only that one was stopped.
    if (sentence) stop((emptied = sentence));
    return emptied;
  };
  const timer = setInterval(() => {
    void excessOf(pid, limits).then((excess) => excess && stop(excess));
    // A measurement that fails is repeated at the next tick.
    checkScratch().catch(() => {});
  }, WATCH_MS);
  return { end: () => clearInterval(timer), checkScratch };
}

async function excessOf(pid: number, limits: CommandLimits): Promise<string | null> {
  const usage = await usageOf(pid, limits.processes);
  if (usage.processes > limits.processes) return `for running over ${limits.processes} processes at once`;
  return usage.memoryBytes > limits.memoryBytes ? `for using over ${megabytes(limits.memoryBytes)} of memory` : null;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1_000_000)} MB`;
}

interface Usage {
  processes: number;
  memoryBytes: number;
}

/** What a process and its descendants hold, as Linux's `/proc` tells. It stops counting past `mostProcesses`. */
async function usageOf(root: number, mostProcesses: number): Promise<Usage> {
  const found = new Set([`${root}`]);
  let memoryBytes = 0;
  for (const pid of found) {
    if (found.size > mostProcesses) break;
    const status = await read(`/proc/${pid}/status`);
    memoryBytes += 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
    const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
    const children = await Promise.all(threads.map((thread) => read(`/proc/${pid}/task/${thread}/children`)));
    for (const child of children.join(' ').match(/\d+/g) ?? []) found.add(child);
  }
  return { processes: found.size, memoryBytes };
}

/** A process may end while it is being counted. */
function read(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '');
}
