import type { Guard, Log, TurnSettings } from '@lampson/contracts';
import type { JobQueue } from '@lampson/queue';
import type { Store } from '@lampson/store';

export interface WorkerOptions {
  store: Store;
  queue: JobQueue;
  guard: Guard;
  settings: () => Promise<TurnSettings>;
  log: Log;
}

export const WORKER_OPTIONS = Symbol('WorkerOptions');
