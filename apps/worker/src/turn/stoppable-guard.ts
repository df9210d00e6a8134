import { type Guard, type GuardCall, guardRequests } from '@lampson/contracts';

/**
 * A guard whose calls stop being waited for once `signal` aborts. A command goes on in the guard, and whoever takes
 * the turn next gets its result under the same call id.
 */
export function stoppableGuard(guard: Guard, signal: AbortSignal): Guard {
  const stoppable =
    (name: GuardCall) =>
    async (request: never): Promise<unknown> => {
      signal.throwIfAborted();
      const { promise: stopped, reject } = Promise.withResolvers<never>();
      const stop = (): void => reject(signal.reason);
      signal.addEventListener('abort', stop);
      return Promise.race([guard[name](request), stopped]).finally(() => signal.removeEventListener('abort', stop));
    };
  const names = Object.keys(guardRequests) as GuardCall[];
  return Object.fromEntries(names.map((name) => [name, stoppable(name)])) as Guard;
}
