import type { IncomingMessage } from 'node:http';
import { HttpException, type INestApplicationContext } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { VerifyClientCallbackAsync } from 'ws';
import type { Authenticator } from '../access/authenticator.ts';

/** Room for a cursor in each of a thousand projects. */
const MESSAGE_BYTES = 256 * 1024;

export async function admitSocket(authenticator: Authenticator, { headers }: IncomingMessage): Promise<void> {
  authenticator.origins.check(headers);
  await authenticator.admit(headers, { needsOrigin: true, keys: false });
}

/** An upgrade does not pass through Fastify's hooks, so it is authenticated here, and is refused as any request is. */
export class GuardedAdapter extends WsAdapter {
  constructor(
    app: INestApplicationContext,
    private readonly authenticator: Authenticator,
  ) {
    super(app, { maxPayload: MESSAGE_BYTES });
  }

  override create(port: number, options?: object): unknown {
    const verifyClient: VerifyClientCallbackAsync = ({ req }, answer) => {
      admitSocket(this.authenticator, req).then(
        () => answer(true),
        (error: unknown) => {
          const [status, reason] =
            error instanceof HttpException ? [error.getStatus(), error.message] : [503, 'Postgres does not answer.'];
          answer(false, status, JSON.stringify({ error: reason }), { 'Content-Type': 'application/json' });
        },
      );
    };
    return super.create(port, { ...options, verifyClient });
  }
}
