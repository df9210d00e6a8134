import type { IncomingHttpHeaders } from 'node:http';

/** What went wrong with a call, before it is classed and put into words. */
export type Problem =
  /** An error that the provider sent. Inside a stream it has no status. */
  | { cause: 'provider'; body: unknown; status?: number; headers?: IncomingHttpHeaders }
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

export function connectionProblem(error: unknown): Problem {
  const detail = rootCause(error);
  return { cause: HUNG_UP.has(detail) ? 'dropped' : 'unreachable', detail };
}

/** An SDK wraps what its `fetch` throws. */
export function problemOf(error: unknown): Problem {
  const fault = error instanceof Error && error.cause instanceof Fault ? error.cause : error;
  return fault instanceof Fault ? fault.problem : { cause: 'dropped', detail: rootCause(error) };
}

function rootCause(error: unknown): string {
  const { cause, code, message } = Object(error) as Partial<NodeJS.ErrnoException>;
  return cause ? rootCause(cause) : String(code ?? message);
}
