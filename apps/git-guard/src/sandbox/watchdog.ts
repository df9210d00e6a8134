import { EXTENSION_LIMITS } from '@lampson/contracts';

/** What went wrong with an extension, worded to follow its name: "gave no answer in 60 s". */
export class Failure extends Error {}

/** Stops one run of an extension when it takes too long, sends too much or loses its owner. The waiting call then fails. */
export class Watchdog {
  readonly signal: AbortSignal;
  private readonly ending = new AbortController();
  private received = 0;

  constructor(owner?: AbortSignal) {
    this.signal = AbortSignal.any([this.ending.signal, ...(owner ? [owner] : [])]);
  }

  stop(why = 'was stopped'): void {
    this.ending.abort(new Failure(why));
  }

  /** Counts what it has sent since the last call began. */
  receive(bytes: number): void {
    const most = EXTENSION_LIMITS.answerBytes;
    if ((this.received += bytes) > most) this.stop(`sent over ${most / 1_000_000} MB and was stopped`);
  }

  async within<Result>(seconds: number, call: () => Promise<Result>): Promise<Result> {
    const { signal } = this;
    signal.throwIfAborted();
    this.received = 0;
    const { promise: failed, reject } = Promise.withResolvers<never>();
    const fail = (): void => reject(signal.reason);
    signal.addEventListener('abort', fail);
    const timer = setTimeout(() => this.stop(`gave no answer in ${seconds} s and was stopped`), seconds * 1000);
    try {
      return await Promise.race([failed, call()]);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', fail);
    }
  }
}

/** The words for what an extension's library or the extension itself threw. */
export function failureOf(error: unknown): string {
  if (error instanceof Failure) return error.message;
  const { message, cause } = error as Error;
  return `failed: ${message}${cause instanceof Error ? ` (${cause.message})` : ''}`;
}
