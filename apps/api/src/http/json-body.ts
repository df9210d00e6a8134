import { BadRequestException } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** A body is JSON whatever its content type says, as `curl -d` sends it, and no body is `{}`. */
export function readBodiesAsJson(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: FastifyRequest, body: Buffer) => {
    try {
      return JSON.parse(new TextDecoder().decode(body).trim() || '{}');
    } catch (error) {
      throw new BadRequestException(`The body is not JSON: ${(error as Error).message}`);
    }
  });
  server.addHook('preValidation', async (request) => {
    request.body ??= {};
  });
}
