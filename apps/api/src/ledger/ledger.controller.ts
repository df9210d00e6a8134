import {
  type LedgerQuery,
  ledgerQuerySchema,
  type LedgerVerdict,
  ledgerVerdictSchema,
  type ResponseOf,
  responses,
} from '@lampson/contracts';
import { type ProjectRow, type Store, verifyLedger } from '@lampson/store';
import { Get, Inject, Query } from '@nestjs/common';
import { STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { LedgerService } from './ledger.service.ts';

@ProjectController('Ledger', 'ledger')
export class LedgerController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    private readonly ledger: LedgerService,
  ) {}

  @Get('verify')
  @Answers("Recompute the ledger's hash chain", ledgerVerdictSchema)
  verify(@InProject() project: ProjectRow): Promise<LedgerVerdict> {
    return verifyLedger(this.store, project.id);
  }

  @Get()
  @Answers('Read the ledger from a cursor, oldest first', responses.ledger)
  async read(
    @InProject() project: ProjectRow,
    @Query({ schema: ledgerQuerySchema }) query: LedgerQuery,
  ): Promise<ResponseOf<'ledger'>> {
    return { entries: await this.ledger.read(project, query) };
  }
}
