import {
  GuardError,
  listIn,
  type Overview,
  overviewSchema,
  type ProjectsQuery,
  projectsQuerySchema,
  type TurnSettings,
  type Worded,
  wordedLists,
} from '@lampson/contracts';
import { budgetDay } from '@lampson/rules';
import { readOverview, spentOn, type Store } from '@lampson/store';
import { Controller, Get, Inject, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SETTINGS, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { TeamsService } from '../teams/teams.service.ts';

@ApiTags('Projects')
@Controller('v1/overview')
export class OverviewController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: () => TurnSettings,
    private readonly teams: TeamsService,
  ) {}

  @Get()
  @Answers('Every project, with its teams, its objectives and how much waits for the person', overviewSchema)
  async read(@Query({ schema: projectsQuerySchema }) query: ProjectsQuery): Promise<Overview> {
    const projects = (await readOverview(this.store, query)).map(async (project) => {
      const listed = await this.teams.list(project).catch(unreadable);
      return { ...project, teams: listed.teams, ...wordedLists({ errors: listIn(listed, 'errors') }) };
    });
    return {
      projects: await Promise.all(projects),
      spent_today: await spentOn(this.store, budgetDay(new Date(), this.settings().timeZone)),
    };
  }
}

/** A folder that has been moved or deleted does not hide the other projects. */
function unreadable(error: unknown): { teams: []; errors: string[] } & Worded {
  if (error instanceof GuardError) return { teams: [], ...wordedLists({ errors: [error.words] }) };
  throw error;
}
