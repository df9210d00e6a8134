import 'reflect-metadata';
import { LIMITS } from '@lampson/contracts';
import { Module, StandardSchemaValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { type ApiOptions, GUARD, SETTINGS, STORE } from './api-options.ts';
import { ApprovalsController } from './approvals/approvals.controller.ts';
import { InboxController } from './approvals/inbox.controller.ts';
import { TasksController } from './board/tasks.controller.ts';
import { HealthController } from './health/health.controller.ts';
import { ErrorFilter } from './http/error.filter.ts';
import { readBodiesAsJson } from './http/json-body.ts';
import { serveOpenApi } from './http/openapi.ts';
import { requirePersonToken } from './http/person-token.ts';
import { LedgerController } from './ledger/ledger.controller.ts';
import { LedgerService } from './ledger/ledger.service.ts';
import { ObjectivesController } from './objectives/objectives.controller.ts';
import { ObjectivesService } from './objectives/objectives.service.ts';
import { ProjectsController } from './projects/projects.controller.ts';
import { TeamsController } from './teams/teams.controller.ts';
import { TeamsService } from './teams/teams.service.ts';

export type { ApiOptions };

@Module({
  controllers: [
    HealthController,
    ProjectsController,
    TeamsController,
    ObjectivesController,
    TasksController,
    ApprovalsController,
    InboxController,
    LedgerController,
  ],
  providers: [TeamsService, ObjectivesService, LedgerService],
})
class ApiModule {}

export async function startApi(options: ApiOptions): Promise<{ url: string; close(): Promise<void> }> {
  const providers = [
    { provide: STORE, useValue: options.store },
    { provide: GUARD, useValue: options.guard },
    { provide: SETTINGS, useValue: options.settings },
  ];
  // A folder's name, which a URL may use for its project, is up to 255 bytes, and three times that when escaped.
  const adapter = new FastifyAdapter({ bodyLimit: LIMITS.requestBytes, routerOptions: { maxParamLength: 800 } });
  const app = await NestFactory.create<NestFastifyApplication>({ module: ApiModule, providers }, adapter, {
    logger: false,
    abortOnError: false,
    bodyParser: false,
    forceCloseConnections: true,
  });
  requirePersonToken(adapter.getInstance(), options.personToken);
  readBodiesAsJson(adapter.getInstance());
  app.useGlobalPipes(new StandardSchemaValidationPipe());
  app.useGlobalFilters(new ErrorFilter(options.log));
  serveOpenApi(app);
  try {
    await app.listen(options.port, options.host);
  } catch (error) {
    await app.close();
    throw error;
  }
  return { url: await app.getUrl(), close: () => app.close() };
}
