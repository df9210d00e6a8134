import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';

const OPEN_ROUTES = new Set(['/v1/health', '/v1/openapi.json']);

/** Runs before a body is read. Where a request comes from counts for nothing. */
export function requirePersonToken(server: FastifyInstance, personToken: string): void {
  const expected = digest(personToken);
  server.addHook('onRequest', async (request, reply) => {
    if (OPEN_ROUTES.has(request.routeOptions.url ?? '')) return;
    const token = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (token !== undefined && timingSafeEqual(digest(token), expected)) return;
    const cause = token === undefined ? 'This request has no token.' : 'This token is not valid.';
    await reply
      .code(401)
      .header('www-authenticate', 'Bearer')
      .send({ error: `${cause} Send "Authorization: Bearer <token>", with the server's LAMPSON_WEB_TOKEN.` });
  });
}

function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
