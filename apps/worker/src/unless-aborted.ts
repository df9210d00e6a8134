/** Stops waiting for `work`, which goes on, once the signal aborts. */
export async function unlessAborted<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  signal.throwIfAborted();
  const { promise: stopped, reject } = Promise.withResolvers<never>();
  const stop = (): void => reject(signal.reason);
  signal.addEventListener('abort', stop);
  return Promise.race([work(), stopped]).finally(() => signal.removeEventListener('abort', stop));
}
