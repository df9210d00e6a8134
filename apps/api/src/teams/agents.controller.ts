import {
  type Agent,
  type AgentFiles,
  agentFilesSchema,
  agentSchema,
  type Guard,
  idSchema,
  type ResponseOf,
  responses,
} from '@lampson/contracts';
import { agentOrProblem, listedAgents } from '@lampson/rules';
import type { ProjectRow } from '@lampson/store';
import { Body, Get, Inject, Param, Put, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type Caller, OpenTo, type PersonCaller, Who } from '../access/caller.ts';
import { scopeOf } from '../access/key-limits.ts';
import { GUARD } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { changedMeanwhile, etagOf, ExpectedVersion } from './file-versions.ts';
import { found, TeamsService } from './teams.service.ts';

const AgentId = (): ParameterDecorator => Param('id', { schema: idSchema });
const agentFileSchema = z.record(z.string(), z.unknown()).describe('The agent file');

@ProjectController('Agents')
export class AgentsController {
  constructor(
    @Inject(GUARD) private readonly guard: Guard,
    private readonly teams: TeamsService,
  ) {}

  @Get('agents')
  @OpenTo('keys')
  @Answers("List the project's, the home's and the built-in agents", responses.agents)
  async list(@Who() caller: Caller, @InProject() { path }: ProjectRow): Promise<ResponseOf<'agents'>> {
    const agents = listedAgents(await this.guard.readProject({ project: path }));
    const visible = agents.filter(({ id }) => scopeOf(caller)?.includes(id) ?? true);
    return { agents: visible.map(({ id, description }) => ({ id, description })) };
  }

  @Get('agent-files')
  @Answers("Read every agent's file, with its version", agentFilesSchema)
  async files(@InProject() { path }: ProjectRow): Promise<AgentFiles> {
    const { agents } = await this.guard.readProject({ project: path });
    return { agents: agents.map((file) => ({ file, etag: etagOf(file) })) };
  }

  @Get('agents/:id')
  @Answers("Read an agent's file. `ETag` is its version", agentSchema)
  async read(
    @InProject() { path }: ProjectRow,
    @AgentId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Agent> {
    const agent = found(agentOrProblem(await this.guard.readProject({ project: path }), id));
    reply.header('etag', etagOf(agent));
    return agent;
  }

  @Put('agents/:id')
  @Answers("Write an agent's file in the project. 412 when `If-Match` is not its version", agentSchema)
  async save(
    @InProject() project: ProjectRow,
    @AgentId() id: string,
    @Body({ schema: agentFileSchema }) file: Record<string, unknown>,
    @ExpectedVersion() version: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() { person }: PersonCaller,
  ): Promise<Agent> {
    const agent = await this.guard.saveAgent({ project: project.path, id, file, version }).catch(changedMeanwhile);
    await this.teams.recordAgentSave(project, id, agent.permission, person);
    await this.teams.applySoloParallel(project, agent);
    reply.header('etag', etagOf(agent));
    return agent;
  }
}
