import {
  type Guard,
  type NewTask,
  newTaskSchema,
  numberParamSchema,
  type Task,
  type TaskChange,
  taskChangeSchema,
  taskSchema,
  type UnlandedWork,
} from '@lampson/contracts';
import {
  loadObjective,
  moveTaskAsPerson,
  objectiveOfTask,
  type ObjectiveRow,
  type ProjectRow,
  type Store,
} from '@lampson/store';
import { Body, Inject, Param, Patch, Post } from '@nestjs/common';
import { GUARD, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { type PersonCaller, Who } from '../access/caller.ts';

@ProjectController('Board', 'tasks')
export class TasksController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  @Post()
  @Answers('Add a task to an objective', taskSchema, 201)
  async add(
    @InProject() project: ProjectRow,
    @Body({ schema: newTaskSchema }) { objective, ...change }: NewTask,
    @Who() { person }: PersonCaller,
  ): Promise<Task> {
    const key = { projectId: project.id, number: objective };
    const unlanded = await this.forReview(project, change, await loadObjective(this.store.db, key));
    return moveTaskAsPerson(this.store, key, change, unlanded, person);
  }

  @Patch(':id')
  @Answers('Change a task', taskSchema)
  async change(
    @InProject() project: ProjectRow,
    @Param('id', { schema: numberParamSchema }) id: number,
    @Body({ schema: taskChangeSchema }) change: TaskChange,
    @Who() { person }: PersonCaller,
  ): Promise<Task> {
    const objective = await objectiveOfTask(this.store, project.id, id);
    const unlanded = await this.forReview(project, change, objective);
    return moveTaskAsPerson(this.store, objective, { ...change, id }, unlanded, person);
  }

  /** A task that enters review records its owner's unlanded commits, and one that is done tells of them. */
  private async forReview(
    { path }: ProjectRow,
    { status }: TaskChange,
    { number, team, layout }: ObjectiveRow,
  ): Promise<UnlandedWork[]> {
    if ((status !== 'review' && status !== 'done') || layout !== 'copies') return [];
    return (await this.guard.unlanded({ project: path, objective: number, team })).work;
  }
}
