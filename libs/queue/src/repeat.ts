import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@lampson/contracts';

export interface Repeating {
  /** Resolves once the run in hand has finished. */
  stop(): Promise<void>;
}

/** Runs `work` now and then `ms` after each run, never two at once. A run that fails is logged, and the next goes ahead. */
export function repeat(name: string, ms: number, log: Log, work: () => Promise<void>): Repeating {
  const stopping = new AbortController();
  const loop = async (): Promise<void> => {
    while (!stopping.signal.aborted) {
      await work().catch((error: unknown) => log.warn({ err: error }, `${name} failed, and will run again`));
      await sleep(ms, null, { signal: stopping.signal }).catch(() => {});
    }
  };
  const running = loop();
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
