import {
  type NewObjective,
  newObjectiveSchema,
  type Objective,
  objectiveIdSchema,
  type ObjectiveReply,
  objectiveReplySchema,
  objectiveSchema,
  type ObjectivesQuery,
  objectivesQuerySchema,
  type PageQuery,
  pageQuerySchema,
  type ResponseOf,
  responses,
} from '@lampson/contracts';
import {
  cancelObjective,
  listMessages,
  listTurns,
  pauseObjective,
  type ProjectRow,
  replyToObjective,
  revokeStandingApproval,
  type Store,
} from '@lampson/store';
import { Body, Get, Headers, Inject, Param, Post, Query } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { ObjectivesService } from './objectives.service.ts';

const ObjectiveId = (): ParameterDecorator => Param('id', { schema: objectiveIdSchema });

@ProjectController('Objectives', 'objectives')
export class ObjectivesController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    private readonly objectives: ObjectivesService,
  ) {}

  @Post()
  @Answers('Give a team, or one agent, an objective', objectiveSchema, 201)
  @ApiHeader({ name: 'idempotency-key', required: false, description: 'A repeat gives the first objective' })
  add(
    @InProject() project: ProjectRow,
    @Body({ schema: newObjectiveSchema }) body: NewObjective,
    @Headers('idempotency-key') idempotencyKey?: string,
  ): Promise<Objective> {
    return this.objectives.add(project, body, idempotencyKey);
  }

  @Get()
  @Answers('List the objectives, newest first', responses.objectives)
  async list(
    @InProject() project: ProjectRow,
    @Query({ schema: objectivesQuerySchema }) query: ObjectivesQuery,
  ): Promise<ResponseOf<'objectives'>> {
    return { objectives: await this.objectives.list(project, query) };
  }

  @Get(':id')
  @Answers('Read an objective', objectiveSchema)
  read(@InProject() project: ProjectRow, @ObjectiveId() number: number): Promise<Objective> {
    return this.objectives.read({ projectId: project.id, number });
  }

  @Post(':id/reply')
  @Answers('Answer its question, add budget, resume it, or write to its lead', objectiveSchema)
  reply(
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
    @Body({ schema: objectiveReplySchema }) reply: ObjectiveReply,
  ): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, (store, key) =>
      replyToObjective(store, key, reply),
    );
  }

  @Post(':id/pause')
  @Answers('Pause it: nobody gets a model call until a reply', objectiveSchema)
  pause(@InProject() project: ProjectRow, @ObjectiveId() number: number): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, pauseObjective);
  }

  @Post(':id/cancel')
  @Answers('Cancel it: running turns stop, and pending approvals are withdrawn', objectiveSchema)
  cancel(@InProject() project: ProjectRow, @ObjectiveId() number: number): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, cancelObjective);
  }

  @Post(':id/revoke')
  @Answers('Take back "approve for this objective"', objectiveSchema)
  revoke(@InProject() project: ProjectRow, @ObjectiveId() number: number): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, revokeStandingApproval);
  }

  @Get(':id/turns')
  @Answers('List its turns, oldest first', responses.turns)
  async turns(
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<ResponseOf<'turns'>> {
    return { turns: await listTurns(this.store, { projectId: project.id, number }, page) };
  }

  @Get(':id/messages')
  @Answers('List its messages, oldest first, each queued or read', responses.messages)
  async messages(
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<ResponseOf<'messages'>> {
    return { messages: await listMessages(this.store, { projectId: project.id, number }, page) };
  }
}
