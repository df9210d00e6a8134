import { APIConnectionError, APIError } from 'openai';

/** What went wrong with a call, before it is classed and put into words. */
export type Problem =
  /** An error that the provider sent. Inside a stream it has no status. */
  | { cause: 'provider'; body: unknown; status?: number; headers?: Headers }
  /** A finish reason that is neither an ordinary end nor the output cap. */
  | { cause: 'stopped'; reason: string }
  | { cause: 'unreachable'; detail: string }
  | { cause: 'dropped'; detail?: string }
  | { cause: 'garbled'; sample: string }
  | { cause: 'not-a-model' }
  | { cause: 'timeout'; seconds: number }
  | { cause: 'flood'; bytes: number }
  | { cause: 'aborted' };

export class Fault extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.cause);
    this.problem = problem;
  }
}

/** The server was there and hung up. */
const HUNG_UP = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET']);

export function problemOf(error: unknown): Problem {
  if (error instanceof Fault) return error.problem;
  if (error instanceof APIError && error.status) {
    // The SDK keeps a body that is not JSON only in its message, after the status.
    const body: unknown = error.error ?? error.message.replace(/^\d+ (status code \(no body\))?/, '');
    return { cause: 'provider', body, status: error.status, headers: error.headers };
  }
  const detail = rootCause(error);
  return { cause: error instanceof APIConnectionError && !HUNG_UP.has(detail) ? 'unreachable' : 'dropped', detail };
}

function rootCause(error: unknown): string {
  const { cause, code, message } = Object(error) as Partial<NodeJS.ErrnoException>;
  return cause ? rootCause(cause) : String(code ?? message);
}
