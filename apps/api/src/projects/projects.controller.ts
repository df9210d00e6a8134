import {
  type NewProject,
  newProjectSchema,
  type ProjectMove,
  projectMoveSchema,
  type ProjectsQuery,
  projectsQuerySchema,
  type ProjectToForget,
  projectToForgetSchema,
  type ResponseOf,
  responses,
} from '@lampson/contracts';
import { listProjects, type Store } from '@lampson/store';
import { Body, Controller, Get, HttpCode, Inject, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { ProjectsService } from './projects.service.ts';
import { type PersonCaller, Who } from '../access/caller.ts';

@ApiTags('Projects')
@Controller('v1/projects')
export class ProjectsController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    private readonly projects: ProjectsService,
  ) {}

  @Get()
  @Answers('List the projects', responses.projects)
  async list(@Query({ schema: projectsQuerySchema }) query: ProjectsQuery): Promise<ResponseOf<'projects'>> {
    const projects = await listProjects(this.store.db, query);
    return { projects: projects.map(({ slug, name, path }) => ({ slug, name, path })) };
  }

  @Get('missing')
  @Answers('The paths of the projects whose folder is gone', responses.missingFolders)
  missing(): Promise<ResponseOf<'missingFolders'>> {
    return this.projects.missing();
  }

  @Post()
  @Answers('Register a folder, or make a new one. A repeat gives the same project', responses.registered, 201)
  register(
    @Body({ schema: newProjectSchema }) project: NewProject,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'registered'>> {
    return this.projects.register(project, person);
  }

  @Post('move')
  @HttpCode(200)
  @Answers(
    'Say where a folder was moved to. The project keeps its history and work, and gets a new slug',
    responses.moved,
  )
  move(
    @Body({ schema: projectMoveSchema }) { from, to }: ProjectMove,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'moved'>> {
    return this.projects.move(from, to, person);
  }

  @Post('forget')
  @HttpCode(200)
  @Answers("Cancel a project's open objectives, and hide it until its path is registered again", responses.forgotten)
  forget(
    @Body({ schema: projectToForgetSchema }) { path }: ProjectToForget,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'forgotten'>> {
    return this.projects.forget(path, person);
  }
}
