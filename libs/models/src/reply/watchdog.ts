import { Fault, type Problem } from '../failures/problem.ts';

/** A token takes about 300 bytes on the wire, so this is some 200,000 of them. */
export const MAX_REPLY_BYTES = 64_000_000;

/** Keep-alives stretch the timeout this far: DeepSeek sends them while it queues a request, for up to ten minutes. */
const KEEP_ALIVE_FACTOR = 4;

/** A longer timer would fire at once. */
export const LONGEST_MS = 2 ** 31 - 1;

/** Ends a call that is aborted, falls silent, stops making progress or floods. The signal's reason is the `Fault`. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #silence: NodeJS.Timeout;
  readonly #standstill: NodeJS.Timeout;
  readonly #caller: AbortSignal;
  readonly #abort = (): void => this.#stop({ cause: 'aborted' });

  constructor(timeoutSeconds: number, caller: AbortSignal) {
    this.#silence = this.#stopAfter(timeoutSeconds);
    this.#standstill = this.#stopAfter(timeoutSeconds * KEEP_ALIVE_FACTOR);
    this.#caller = caller;
    if (caller.aborted) this.#abort();
    else caller.addEventListener('abort', this.#abort);
  }

  async *watch(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const piece of body) {
      bytes += piece.length;
      if (bytes > MAX_REPLY_BYTES) this.#stop({ cause: 'flood', bytes: MAX_REPLY_BYTES });
      this.signal.throwIfAborted();
      this.#silence.refresh();
      yield piece;
    }
  }

  progress(): void {
    this.#standstill.refresh();
  }

  close(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#standstill);
    this.#caller.removeEventListener('abort', this.#abort);
  }

  #stopAfter(seconds: number): NodeJS.Timeout {
    return setTimeout(() => this.#stop({ cause: 'timeout', seconds }), Math.min(seconds * 1000, LONGEST_MS));
  }

  #stop(problem: Problem): void {
    this.#controller.abort(new Fault(problem));
  }
}
