import { type LedgerQuery, ledgerQuerySchema, type ResponseOf, responses } from '@lampson/contracts';
import type { ProjectRow } from '@lampson/store';
import { Get, Query } from '@nestjs/common';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { LedgerService } from './ledger.service.ts';

@ProjectController('Ledger', 'ledger')
export class LedgerController {
  constructor(private readonly ledger: LedgerService) {}

  @Get()
  @Answers('Read the ledger from a cursor, oldest first', responses.ledger)
  async read(
    @InProject() project: ProjectRow,
    @Query({ schema: ledgerQuerySchema }) query: LedgerQuery,
  ): Promise<ResponseOf<'ledger'>> {
    return { entries: await this.ledger.read(project.id, query) };
  }
}
