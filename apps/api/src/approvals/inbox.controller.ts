import { type ResponseOf, responses, type SizedPageQuery, sizedPageQuerySchema } from '@lampson/contracts';
import { readInbox, type Store } from '@lampson/store';
import { Controller, Get, Inject, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { readSizedPage } from './sized-page.ts';

@ApiTags('Approvals')
@Controller('v1/inbox')
export class InboxController {
  constructor(@Inject(STORE) private readonly store: Store) {}

  @Get()
  @Answers('Everything that waits for the person, in all projects, oldest first', responses.inbox)
  read(@Query({ schema: sizedPageQuerySchema }) query: SizedPageQuery): Promise<ResponseOf<'inbox'>> {
    return readSizedPage(query, (page) => readInbox(this.store, page));
  }
}
