import { GuardError, type GuardErrorCode, LIMITS, type Log } from '@lampson/contracts';
import { DISK_FULL, isDiskFull, RequestError } from '@lampson/store';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { OverRate } from '../access/authenticator.ts';

const STATUSES: Record<GuardErrorCode | RequestError['kind'], number> = {
  invalid: 400,
  'not-found': 404,
  conflict: 409,
  fenced: 409,
  failed: 422,
  unavailable: 503,
};

/** Every error leaves as `{error}`. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(exception: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const [status, error] = this.describe(exception, reply.request);
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    if (exception instanceof OverRate) reply.header('retry-after', exception.retryAfter);
    void reply.code(status).send({ error });
  }

  private describe(exception: unknown, request: FastifyRequest): [status: number, error: string] {
    if (exception instanceof RequestError) return [STATUSES[exception.kind], exception.message];
    if (exception instanceof GuardError) return [STATUSES[exception.code], exception.message];
    if (isDiskFull(exception)) return [507, DISK_FULL];
    const status = exception instanceof HttpException ? exception.getStatus() : fastifyStatus(exception);
    if (status === 413) return [status, `The body is over the limit of ${LIMITS.requestBytes} bytes. Send less.`];
    if (status !== undefined) return [status, messageOf(exception as Error)];
    this.log.error({ err: exception, ...placeOf(request) }, 'A request failed');
    return [500, "The request failed inside Lampson. The server's log has the details."];
  }
}

/** The route's pattern stands for the address, whose query may hold a token. */
function placeOf({ method, routeOptions: { url: route }, params }: FastifyRequest): object {
  const { project, id, turn } = Object(params) as Record<string, string | undefined>;
  const objective = route?.includes('/objectives/:id') ? id?.replace(/^\D+/, '') : undefined;
  return { method, route, project, objective: objective && Number(objective), turn: turn && Number(turn) };
}

function fastifyStatus(exception: unknown): number | undefined {
  const { statusCode } = Object(exception) as { statusCode?: number };
  return statusCode !== undefined && statusCode < 500 ? statusCode : undefined;
}

/** The validation pipe lists its problems in the response, and not in the message. */
function messageOf(error: Error): string {
  const { message } = Object(error instanceof HttpException && error.getResponse()) as { message?: unknown };
  return Array.isArray(message) ? message.join('; ') : error.message;
}
