import { Session } from 'node:inspector/promises';
import { getHeapStatistics } from 'node:v8';
import type { Log } from '@lampson/contracts';
import { repeat, type Repeating } from '@lampson/queue';
import { isIdle, type Store } from '@lampson/store';

const LOOK_MS = 5_000;
const WORTH_FREEING_BYTES = 16_000_000;

/** V8 keeps the heap that work made it grow, about 55 MB after one objective. This gives it back once all is idle. */
export function freeMemoryWhenIdle(store: Store, log: Log): Repeating {
  let settled = 0;
  return repeat('Freeing memory', LOOK_MS, log, async () => {
    if (heapBytes() - settled < WORTH_FREEING_BYTES || !(await isIdle(store))) return;
    // A session inside the process opens no port. No other call makes V8 shrink its heap as well as collect it.
    const session = new Session();
    session.connect();
    await session.post('HeapProfiler.collectGarbage');
    // Disconnecting while V8 gives its answer can hang the process.
    setImmediate(() => session.disconnect());
    settled = heapBytes();
  });
}

function heapBytes(): number {
  return getHeapStatistics().total_physical_size;
}
