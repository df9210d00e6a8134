import type { Log } from '@lampson/contracts';
import { type QueuedJob, forgetJobs, type OutboxRow, overdueJobs, type Store, unsentJobs } from '@lampson/store';
import { repeat, type Repeating } from './repeat.ts';
import { seldomWhenIdle } from './seldom-when-idle.ts';

const SWEEP_MS = 2_000;

/** Sends outbox rows right after their commit. A slow sweep makes up for a crash, a lost queue or a dead worker. */
export function startRelay(store: Store, add: (jobs: QueuedJob[]) => Promise<unknown>, log: Log): Repeating {
  const inFlight = new Set<Promise<void>>();

  async function send(rows: OutboxRow[]): Promise<void> {
    if (rows.length === 0) return;
    await add(rows);
    await forgetJobs(store, rows);
  }

  function sendCommitted(rows: OutboxRow[]): void {
    const sending = send(rows)
      .catch((error: unknown) => log.warn({ err: error }, 'Jobs stay in the outbox until the next sweep'))
      .finally(() => inFlight.delete(sending));
    inFlight.add(sending);
  }

  async function sendLeftovers(): Promise<void> {
    await send(await unsentJobs(store));
    const overdue = await overdueJobs(store);
    if (overdue.length > 0) await add(overdue);
  }

  store.events.on('jobs', sendCommitted);
  const sweep = repeat('The outbox sweep', SWEEP_MS, log, seldomWhenIdle(store, sendLeftovers));
  return {
    async stop() {
      store.events.off('jobs', sendCommitted);
      await Promise.all([sweep.stop(), ...inFlight]);
    },
  };
}
