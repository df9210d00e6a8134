import { type Guard, type GuardCall, guardRequests } from '@lampson/contracts';
import type { HeldTurn } from '@lampson/store';

/**
 * These stop being waited for once the turn has to let go. A command goes on in the guard, and whoever takes the turn
 * next gets its result under the same call id. `ship` is waited for, so that what it did is recorded.
 */
const LONG_CALLS: GuardCall[] = ['checkMain', 'beginTurn', 'work', 'fetch', 'propose'];

/** The guard as one turn uses it. Nothing is asked of it before the journal so far is durable. */
export function turnGuard(guard: Guard, held: HeldTurn, signal: AbortSignal): Guard {
  async function ask(call: GuardCall, request: never): Promise<unknown> {
    await held.commit();
    if (!LONG_CALLS.includes(call)) return guard[call](request);
    signal.throwIfAborted();
    const { promise: stopped, reject } = Promise.withResolvers<never>();
    const stop = (): void => reject(signal.reason);
    signal.addEventListener('abort', stop);
    return Promise.race([guard[call](request), stopped]).finally(() => signal.removeEventListener('abort', stop));
  }
  const calls = Object.keys(guardRequests) as GuardCall[];
  return Object.fromEntries(calls.map((call) => [call, (request: never) => ask(call, request)])) as Guard;
}
