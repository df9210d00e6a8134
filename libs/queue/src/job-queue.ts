import type { Job, Log } from '@lampson/contracts';
import type { Store } from '@lampson/store';
import { postgresBackend, redisBackend } from './backends.ts';
import { startRelay } from './relay.ts';

export interface QueueOptions {
  store: Store;
  databaseUrl: string;
  /** Without it the queue lives in Postgres. */
  redisUrl?: string;
  log: Log;
}

export interface Consumer {
  /** Takes no more jobs, and waits for those in hand. */
  close(): Promise<void>;
}

export interface JobQueue {
  consume(concurrency: number, handle: (job: Job) => Promise<void>): Promise<Consumer>;
  close(): Promise<void>;
}

/** Connects to the queue, and from then on passes it the jobs that changes put in the outbox. */
export async function openQueue({ store, databaseUrl, redisUrl, log }: QueueOptions): Promise<JobQueue> {
  const onError = (error: Error): void => log.warn({ err: error }, 'The queue reported an error');
  const backend = redisUrl ? await redisBackend(redisUrl, onError) : await postgresBackend(databaseUrl, onError);
  const relay = startRelay(store, (jobs) => backend.add(jobs), log);
  return {
    consume: (concurrency, handle) => backend.consume(concurrency, handle),
    async close() {
      await relay.stop();
      await backend.close();
    },
  };
}
