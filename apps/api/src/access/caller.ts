import type { Key } from '@lampson/contracts';
import type { NamedPerson } from '@lampson/store';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';

/** `person` is null for the installation's own token. `session` is the hash of the cookie that the request came with. */
export type PersonCaller = { kind: 'person'; person: NamedPerson | null; session?: string };
export type Caller = PersonCaller | { kind: 'key'; key: Key };

/** Who a route is for besides people. A `page` is for people alone, and lets them sign in. */
export type Audience = 'anyone' | 'keys' | 'scrapers' | 'page';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on every route that is not for anyone, unless a scraper calls. */
    caller: Caller;
  }
  interface FastifyContextConfig {
    audience?: Audience;
  }
}

/** A route without this is for people alone. */
export function OpenTo(audience: Audience): MethodDecorator {
  return RouteConfig({ audience });
}

export const Who = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);
