import type { Guard } from '@lampson/contracts';

/**
 * A guard whose long calls stop being waited for once `signal` aborts. A command goes on in the guard, and whoever
 * takes the turn next gets its result under the same call id. `ship` is waited for, so that what it did is recorded.
 */
export function stoppableGuard(guard: Guard, signal: AbortSignal): Guard {
  async function untilStopped<Result>(call: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const { promise: stopped, reject } = Promise.withResolvers<never>();
    const stop = (): void => reject(signal.reason);
    signal.addEventListener('abort', stop);
    return Promise.race([call(), stopped]).finally(() => signal.removeEventListener('abort', stop));
  }
  return {
    ...guard,
    beginTurn: (request) => untilStopped(() => guard.beginTurn(request)),
    work: (request) => untilStopped(() => guard.work(request)),
    fetch: (request) => untilStopped(() => guard.fetch(request)),
    propose: (request) => untilStopped(() => guard.propose(request)),
  };
}
