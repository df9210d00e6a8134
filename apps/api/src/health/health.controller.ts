import { type Guard, type ResponseOf, responses } from '@lampson/contracts';
import { ping, type Store } from '@lampson/store';
import { Controller, Get, Inject, ServiceUnavailableException } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { OpenTo } from '../access/caller.ts';
import { GUARD, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';

@ApiTags('Health')
@Controller('v1/health')
export class HealthController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  @Get()
  @OpenTo('anyone')
  @Answers('200 when Postgres and git-guard answer. Needs no token', responses.health)
  async health(): Promise<ResponseOf<'health'>> {
    const [, { sandbox }] = await Promise.all([
      ping(this.store).catch(unavailable('Postgres')),
      this.guard.health({}).catch(unavailable('git-guard')),
    ]);
    return { ok: true, sandbox };
  }
}

/** The route is open, so the answer names no address. */
function unavailable(service: string): () => never {
  return () => {
    throw new ServiceUnavailableException(`${service} does not answer.`);
  };
}
