import { isIdle, type Store } from '@lampson/store';

const IDLE_LOOK_MS = 30_000;

/** A repeated look that is mostly skipped while nothing is under way, when it would be all that Lampson spends. */
export function seldomWhenIdle(store: Store, look: () => Promise<void>): () => Promise<void> {
  let lookedAt = 0;
  return async () => {
    if (Date.now() - lookedAt < IDLE_LOOK_MS && (await isIdle(store))) return;
    lookedAt = Date.now();
    await look();
  };
}
