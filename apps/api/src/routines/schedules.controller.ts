import { type PageQuery, pageQuerySchema, type Routine, say } from '@lampson/contracts';
import { type ProjectRow, RequestError } from '@lampson/store';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { type PersonCaller, Who } from '../access/caller.ts';
import { Answers } from '../http/openapi.ts';
import { InProject } from '../projects/project-param.ts';
import { RoutinesService } from './routines.service.ts';
import {
  type NewScheduleTask,
  newTaskSchema,
  type ScheduleTaskAnswer,
  type ScheduleTaskId,
  type ScheduleTasks,
  type ScheduleTaskToggle,
  taskAnswerSchema,
  taskIdSchema,
  taskOf,
  tasksSchema,
  taskToggleSchema,
} from './schedule-tasks.ts';

/** The original Lampson's routes for routines. */
@Controller('w/:project/api/schedules')
@ApiTags('Routines, as the original Lampson names them')
@ApiParam({ name: 'project', type: String, description: "The project's slug, or its folder's name" })
export class SchedulesController {
  constructor(private readonly routines: RoutinesService) {}

  @Get()
  @Answers('List the routines, oldest first', tasksSchema)
  async list(
    @InProject() project: ProjectRow,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<ScheduleTasks> {
    return { tasks: (await this.routines.list(project, page)).map(taskOf) };
  }

  @Post('add')
  @Answers('Add a routine', taskAnswerSchema)
  async add(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @Body({ schema: newTaskSchema }) { action: { type, text, ...action }, ...task }: NewScheduleTask,
  ): Promise<ScheduleTaskAnswer> {
    if (type !== 'objective') throw new RequestError('invalid', say('routines.otherAction', { type }));
    if (!text) throw new RequestError('invalid', say('routines.noText'));
    return answer(await this.routines.add(person, project, { ...task, ...action, text }));
  }

  @Post('toggle')
  @Answers('Turn a routine on or off', taskAnswerSchema)
  async toggle(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @Body({ schema: taskToggleSchema }) { id, enabled }: ScheduleTaskToggle,
  ): Promise<ScheduleTaskAnswer> {
    return answer(await this.routines.change(person, project, id, { enabled }));
  }

  @Post('run')
  @Answers('Run a routine now', taskAnswerSchema)
  async run(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @Body({ schema: taskIdSchema }) { id }: ScheduleTaskId,
  ): Promise<ScheduleTaskAnswer> {
    return answer(await this.routines.run(person, project, id));
  }

  @Post('remove')
  @Answers('Remove a routine', taskAnswerSchema)
  async remove(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @Body({ schema: taskIdSchema }) { id }: ScheduleTaskId,
  ): Promise<ScheduleTaskAnswer> {
    return answer(await this.routines.remove(person, project, id));
  }
}

function answer(routine: Routine): ScheduleTaskAnswer {
  return { ok: true, task: taskOf(routine) };
}
