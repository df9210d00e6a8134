import {
  type NewRoutine,
  newRoutineSchema,
  numberParamSchema,
  type PageQuery,
  pageQuerySchema,
  type Routine,
  type RoutineChange,
  routineChangeSchema,
  type RoutineResponse,
  routineResponses,
  type RoutineRunsQuery,
  routineRunsQuerySchema,
  routineSchema,
  type RoutineTimesQuery,
  routineTimesQuerySchema,
} from '@lampson/contracts';
import type { ProjectRow } from '@lampson/store';
import { Body, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { type PersonCaller, Who } from '../access/caller.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { RoutinesService } from './routines.service.ts';

const RoutineId = (): ParameterDecorator => Param('id', { schema: numberParamSchema });

/** None of these is open to keys: only the person makes routines. */
@ProjectController('Routines', 'routines')
export class RoutinesController {
  constructor(private readonly routines: RoutinesService) {}

  @Post()
  @Answers('Give a team, or one agent, an objective on a schedule', routineSchema, 201)
  add(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @Body({ schema: newRoutineSchema }) body: NewRoutine,
  ): Promise<Routine> {
    return this.routines.add(person, project, body);
  }

  @Get()
  @Answers('List the routines, oldest first', routineResponses.routines)
  async list(
    @InProject() project: ProjectRow,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<RoutineResponse<'routines'>> {
    return { routines: await this.routines.list(project, page) };
  }

  @Get('times')
  @Answers('The next three times of a `when`. Nothing is saved', routineResponses.times)
  times(
    @InProject() _project: ProjectRow,
    @Query({ schema: routineTimesQuerySchema }) query: RoutineTimesQuery,
  ): RoutineResponse<'times'> {
    return this.routines.times(query);
  }

  @Get(':id')
  @Answers('Read a routine, with its latest runs', routineSchema)
  read(@InProject() project: ProjectRow, @RoutineId() id: number): Promise<Routine> {
    return this.routines.read(project, id);
  }

  @Get(':id/runs')
  @Answers('Page back through its runs', routineResponses.runs)
  async runs(
    @InProject() project: ProjectRow,
    @RoutineId() id: number,
    @Query({ schema: routineRunsQuerySchema }) query: RoutineRunsQuery,
  ): Promise<RoutineResponse<'runs'>> {
    return { runs: await this.routines.runs(project, id, query) };
  }

  @Patch(':id')
  @Answers('Change the fields that are given. `enabled` also answers its inbox item', routineSchema)
  change(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @RoutineId() id: number,
    @Body({ schema: routineChangeSchema }) body: RoutineChange,
  ): Promise<Routine> {
    return this.routines.change(person, project, id, body);
  }

  @Delete(':id')
  @Answers('Remove it and its records. Its objectives stay', routineSchema)
  remove(@Who() { person }: PersonCaller, @InProject() project: ProjectRow, @RoutineId() id: number): Promise<Routine> {
    return this.routines.remove(person, project, id);
  }

  @Post(':id/run')
  @Answers('Run it now, also while it is off. It is skipped as a due time would be', routineResponses.ran)
  run(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @RoutineId() id: number,
  ): Promise<RoutineResponse<'ran'>> {
    return this.routines.run(person, project, id);
  }
}
