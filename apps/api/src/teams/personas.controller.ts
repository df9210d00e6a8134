import {
  type AgentFromPersona,
  agentFromPersonaSchema,
  type Guard,
  idSchema,
  type Personas,
  personasSchema,
  type ResponseOf,
  responses,
  say,
} from '@lampson/contracts';
import { listedAgents } from '@lampson/rules';
import { type ProjectRow, recordTeamChange, RequestError, type Store } from '@lampson/store';
import { Body, Get, Inject, Param, Post } from '@nestjs/common';
import { GUARD, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { type PersonCaller, Who } from '../access/caller.ts';

@ProjectController('Agents', 'personas')
export class PersonasController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  @Get()
  @Answers('List the personas in .claude/agents, and the files there that give none', personasSchema)
  list(@InProject() { path }: ProjectRow): Promise<Personas> {
    return this.guard.personas({ project: path });
  }

  @Post(':name')
  @Answers('Make a new agent with that persona. 409 when its id is taken', responses.agentFromPersona, 201)
  async add(
    @InProject() project: ProjectRow,
    @Param('name', { schema: idSchema }) name: string,
    @Body({ schema: agentFromPersonaSchema }) body: AgentFromPersona,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'agentFromPersona'>> {
    const here = { project: project.path };
    const persona = (await this.guard.personas(here)).personas.find((each) => each.id === name);
    if (!persona) throw new RequestError('not-found', say('teams.noPersona', { name }));
    const id = body.id ?? name;
    if (listedAgents(await this.guard.readProject(here)).some((each) => each.id === id))
      throw new RequestError('conflict', say('teams.agentExists', { id }));
    const file = { id, description: persona.description, system: persona.system, permission: 'ask' };
    const agent = await this.guard.saveAgent({ ...here, id, file, version: '' });
    await recordTeamChange(this.store, project, id, say('teams.agentFromPersona', { file: persona.file }), person);
    return { agent, persona };
  }
}
