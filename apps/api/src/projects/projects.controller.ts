import {
  type Guard,
  type NewProject,
  newProjectSchema,
  type Project,
  projectSchema,
  type ProjectsQuery,
  projectsQuerySchema,
  type ResponseOf,
  responses,
} from '@lampson/contracts';
import { listProjects, saveProject, type Store } from '@lampson/store';
import { Body, Controller, Get, Inject, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { GUARD, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';

@ApiTags('Projects')
@Controller('v1/projects')
export class ProjectsController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  @Get()
  @Answers('List the projects', responses.projects)
  async list(@Query({ schema: projectsQuerySchema }) query: ProjectsQuery): Promise<ResponseOf<'projects'>> {
    const projects = await listProjects(this.store.db, query);
    return { projects: projects.map(({ slug, name, path }) => ({ slug, name, path })) };
  }

  @Post()
  @Answers('Register a folder, or make a new one. A repeat gives the same project', projectSchema, 201)
  async register(@Body({ schema: newProjectSchema }) { path, name }: NewProject): Promise<Project> {
    return saveProject(this.store, await this.guard.registerProject(path ? { path } : { name: name ?? '' }));
  }
}
