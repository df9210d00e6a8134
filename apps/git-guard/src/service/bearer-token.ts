import { createHash, timingSafeEqual } from 'node:crypto';
import { type CanActivate, type ExecutionContext, Inject, Injectable, UnauthorizedException } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

export const TOKEN = Symbol('token');

@Injectable()
export class BearerToken implements CanActivate {
  constructor(@Inject(TOKEN) private readonly token: string) {}

  canActivate(context: ExecutionContext): boolean {
    const { authorization = '' } = context.switchToHttp().getRequest<FastifyRequest>().headers;
    if (timingSafeEqual(hashOf(authorization), hashOf(`Bearer ${this.token}`))) return true;
    throw new UnauthorizedException('git-guard refused the token. Give every service the same LAMPSON_GUARD_TOKEN.');
  }
}

/** Hashes have one length, so comparing them tells nothing about the token's. */
function hashOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
