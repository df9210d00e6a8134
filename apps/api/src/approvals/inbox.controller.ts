import { type PageQuery, pageQuerySchema, type ResponseOf, responses } from '@lampson/contracts';
import { readInbox, type Store } from '@lampson/store';
import { Controller, Get, Inject, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';

@ApiTags('Approvals')
@Controller('v1/inbox')
export class InboxController {
  constructor(@Inject(STORE) private readonly store: Store) {}

  @Get()
  @Answers('Everything that waits for the person, in all projects, oldest first', responses.inbox)
  async read(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<ResponseOf<'inbox'>> {
    return { items: await readInbox(this.store, page) };
  }
}
