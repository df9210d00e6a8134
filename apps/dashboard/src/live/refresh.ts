import { hashKey, type QueryKey } from '@tanstack/react-query';
import { cache } from '../api/cache.ts';

const REST_MS = 150;
const LONG_REST_MS = 3_000;

/** For each key that is being read again, whether it went out of date once more meanwhile. */
const outdated = new Map<string, boolean>();

/** Reads again whatever is under these keys. However fast events come, a key has one request under way. */
export function refresh(...keys: QueryKey[]): void {
  for (const queryKey of keys) void catchUp(queryKey, REST_MS);
}

/** For what is dear to work out. */
export function refreshSeldom(queryKey: QueryKey): void {
  void catchUp(queryKey, LONG_REST_MS);
}

async function catchUp(queryKey: QueryKey, restMs: number): Promise<void> {
  const hash = hashKey(queryKey);
  const underWay = outdated.has(hash);
  outdated.set(hash, true);
  if (underWay) return;
  while (outdated.get(hash)) {
    // A request that is already under way may have been answered before the event, so it does not count.
    await cache.refetchQueries({ queryKey, fetchStatus: 'fetching' }, { cancelRefetch: false });
    outdated.set(hash, false);
    await cache.invalidateQueries({ queryKey });
    await new Promise((resolve) => setTimeout(resolve, restMs));
  }
  outdated.delete(hash);
}
