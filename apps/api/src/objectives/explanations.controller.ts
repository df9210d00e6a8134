import { Readable } from 'node:stream';
import {
  type Bill,
  type BillQuery,
  billQuerySchema,
  billSchema,
  objectiveRef,
  type Why,
  whySchema,
} from '@lampson/contracts';
import { billedTurns, type ProjectRow, readBill, readWhy, type Store } from '@lampson/store';
import { Get, Inject, Query, Req, StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { billAsCsv } from './bill-csv.ts';
import { ObjectiveId } from './objectives.controller.ts';

/** Where an objective's time and tokens go. */
@ProjectController('Objectives', 'objectives/:id')
export class ExplanationsController {
  constructor(@Inject(STORE) private readonly store: Store) {}

  @Get('why')
  @Answers('Why nothing is happening: each blocker, with the action that clears it', whySchema)
  why(@InProject() project: ProjectRow, @ObjectiveId() number: number): Promise<Why> {
    return readWhy(this.store, { projectId: project.id, number });
  }

  @Get('bill')
  @Answers('Tokens and money by member, by what woke it and by turn', billSchema)
  async bill(
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
    @Query({ schema: billQuerySchema }) { format, ...page }: BillQuery,
    @Req() { headers }: FastifyRequest,
  ): Promise<Bill | StreamableFile> {
    const key = { projectId: project.id, number };
    const wantsCsv = format ? format === 'csv' : headers.accept?.startsWith('text/csv');
    if (!wantsCsv) return readBill(this.store, key, page);
    return new StreamableFile(Readable.from(billAsCsv(await billedTurns(this.store, key))), {
      type: 'text/csv; charset=utf-8',
      disposition: `attachment; filename="${project.slug}-${objectiveRef(number)}-bill.csv"`,
    });
  }
}
