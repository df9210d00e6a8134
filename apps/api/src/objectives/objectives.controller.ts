import {
  type Guard,
  type NewObjective,
  newObjectiveSchema,
  type Objective,
  objectiveIdSchema,
  type ObjectiveMessage,
  objectiveMessageSchema,
  type ObjectiveReply,
  objectiveReplySchema,
  objectiveSchema,
  type ObjectivesQuery,
  objectivesQuerySchema,
  type ResponseOf,
  responses,
} from '@lampson/contracts';
import {
  cancelObjective,
  moveToFront,
  pauseObjective,
  type ProjectRow,
  replyFromKey,
  replyToObjective,
  revokeStandingApproval,
} from '@lampson/store';
import { Body, Get, Headers, Inject, Param, Post, Query } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { type Caller, OpenTo, type PersonCaller, Who } from '../access/caller.ts';
import { GUARD } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { ObjectivesService } from './objectives.service.ts';

export const ObjectiveId = (): ParameterDecorator => Param('id', { schema: objectiveIdSchema });

@ProjectController('Objectives', 'objectives')
export class ObjectivesController {
  constructor(
    private readonly objectives: ObjectivesService,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  @Post()
  @OpenTo('keys')
  @Answers('Give a team, or one agent, an objective', objectiveSchema, 201)
  @ApiHeader({ name: 'idempotency-key', required: false, description: 'A repeat gives the first objective' })
  add(
    @Who() caller: Caller,
    @InProject() project: ProjectRow,
    @Body({ schema: newObjectiveSchema }) body: NewObjective,
    @Headers('idempotency-key') idempotencyKey?: string,
  ): Promise<Objective> {
    return this.objectives.add(caller, project, body, idempotencyKey);
  }

  @Get()
  @OpenTo('keys')
  @Answers('List the objectives, newest first', responses.objectives)
  async list(
    @Who() caller: Caller,
    @InProject() project: ProjectRow,
    @Query({ schema: objectivesQuerySchema }) query: ObjectivesQuery,
  ): Promise<ResponseOf<'objectives'>> {
    return { objectives: await this.objectives.list(caller, project, query) };
  }

  @Get(':id')
  @OpenTo('keys')
  @Answers('Read an objective', objectiveSchema)
  async read(
    @Who() caller: Caller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
  ): Promise<Objective> {
    return this.objectives.read(await this.objectives.within(caller, project, number));
  }

  @Post(':id/reply')
  @OpenTo('keys')
  @Answers('Answer its question, add budget, resume it, or write to its lead', objectiveSchema)
  async reply(
    @Who() caller: Caller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
    @Body({ schema: objectiveReplySchema }) reply: ObjectiveReply,
  ): Promise<Objective> {
    return this.objectives.after(await this.objectives.within(caller, project, number), (store, key) =>
      caller.kind === 'key'
        ? replyFromKey(store, key, caller.key.name, reply)
        : replyToObjective(store, key, reply, caller.person, this.guard),
    );
  }

  @Post(':id/messages')
  @OpenTo('keys')
  @Answers(
    "Write to its lead, which amends it, or to another member. A key's message to the lead amends nothing",
    responses.delivery,
    201,
  )
  async write(
    @Who() caller: Caller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
    @Body({ schema: objectiveMessageSchema }) mail: ObjectiveMessage,
  ): Promise<ResponseOf<'delivery'>> {
    return this.objectives.write(caller, await this.objectives.within(caller, project, number), mail);
  }

  @Post(':id/front')
  @Answers('Move a queued objective to the front of its queue. 409 once it has started', objectiveSchema)
  front(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
  ): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, (store, key) => moveToFront(store, key, person));
  }

  @Post(':id/pause')
  @Answers('Pause it: nobody gets a model call until a reply', objectiveSchema)
  pause(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
  ): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, (store, key) => pauseObjective(store, key, person));
  }

  @Post(':id/retry')
  @Answers('Try now: end its waits for a retry or a rate limit. With none, nothing changes', responses.retried)
  retry(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
  ): Promise<ResponseOf<'retried'>> {
    return this.objectives.retry({ projectId: project.id, number }, person);
  }

  @Post(':id/cancel')
  @OpenTo('keys')
  @Answers('Cancel it: running turns stop, and pending approvals are withdrawn', objectiveSchema)
  async cancel(
    @Who() caller: Caller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
  ): Promise<Objective> {
    return this.objectives.after(await this.objectives.within(caller, project, number), (store, key) =>
      cancelObjective(store, key, caller.kind === 'key' ? { app: caller.key.name } : { person: caller.person }),
    );
  }

  @Post(':id/revoke')
  @Answers('Take back "approve for this objective", and an approval in advance', objectiveSchema)
  revoke(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
  ): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, (store, key) =>
      revokeStandingApproval(store, key, person),
    );
  }
}
