import {
  type CreatedTeam,
  createdTeamSchema,
  idSchema,
  type Language,
  type LedTeam,
  ledTeamSchema,
  type NewMessage,
  newMessageSchema,
  type NewTeam,
  newTeamSchema,
  type ResponseOf,
  responses,
  type SuggestedCommands,
  suggestedCommandsSchema,
  type TeamFile,
  type TeamFilesChange,
  teamFilesChangeSchema,
} from '@lampson/contracts';
import type { ProjectRow } from '@lampson/store';
import { Body, Delete, Get, Param, Post, Put, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { RequestLanguage } from '../http/language.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { etagOf, ExpectedVersion } from './file-versions.ts';
import { TeamsService, withLead } from './teams.service.ts';
import { type PersonCaller, Who } from '../access/caller.ts';

const TeamId = (): ParameterDecorator => Param('id', { schema: idSchema });
const teamFileSchema = z.record(z.string(), z.unknown()).describe('The team file');

@ProjectController('Teams')
export class TeamsController {
  constructor(private readonly teams: TeamsService) {}

  @Get('teams')
  @Answers('List the teams, and what is wrong with the files that could not be read', responses.teams)
  list(@InProject() project: ProjectRow): Promise<ResponseOf<'teams'>> {
    return this.teams.list(project);
  }

  @Post('teams')
  @Answers('Create a team and its agents from a template', createdTeamSchema, 201)
  create(
    @InProject() project: ProjectRow,
    @Body({ schema: newTeamSchema }) body: NewTeam,
    @RequestLanguage() language: Language,
    @Who() { person }: PersonCaller,
  ): Promise<CreatedTeam> {
    return this.teams.create(project, body, language, person);
  }

  @Get('suggested-commands')
  @Answers("A `setup` and a `check` that fit the project's committed files", suggestedCommandsSchema)
  suggest(@InProject() project: ProjectRow): Promise<SuggestedCommands> {
    return this.teams.suggest(project);
  }

  @Get('teams/:id')
  @Answers("Read a team's file. `ETag` is its version", ledTeamSchema)
  async read(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LedTeam> {
    return tagged(reply, await this.teams.read(project, id));
  }

  @Put('teams/:id')
  @Answers("Write a team's file. 412 when `If-Match` is not its version", ledTeamSchema)
  async save(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @Body({ schema: teamFileSchema }) file: Record<string, unknown>,
    @ExpectedVersion() version: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() { person }: PersonCaller,
  ): Promise<LedTeam> {
    return tagged(reply, await this.teams.save(project, id, file, version, person));
  }

  @Put('teams/:id/files')
  @Answers(
    "Write a team's file and its agents' together: all of them, or none. 412 for an outdated `etag`",
    ledTeamSchema,
  )
  async saveTogether(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @Body({ schema: teamFilesChangeSchema }) change: TeamFilesChange,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() { person }: PersonCaller,
  ): Promise<LedTeam> {
    return tagged(reply, await this.teams.saveTogether(project, id, change, person));
  }

  @Delete('teams/:id')
  @Answers('Delete a team. Its objectives are cancelled, and its unmerged work is kept', responses.deletedTeam)
  delete(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'deletedTeam'>> {
    return this.teams.delete(project, id, person);
  }

  @Post('teams/:id/confirm')
  @Answers(
    "Let a team's copy_files, network and forward take effect. The id `solo` stands for project.json",
    ledTeamSchema,
  )
  confirm(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @ExpectedVersion() version: string | undefined,
    @Who() { person }: PersonCaller,
  ): Promise<LedTeam> {
    return this.teams.confirm(project, id, version, person);
  }

  @Post('teams/:id/messages')
  @Answers('Write to a member. With no open objective, the message starts one', responses.delivery, 201)
  write(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @Body({ schema: newMessageSchema }) mail: NewMessage,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'delivery'>> {
    return this.teams.write(project, id, mail, person);
  }
}

function tagged(reply: FastifyReply, team: TeamFile): LedTeam {
  reply.header('etag', etagOf(team));
  return withLead(team);
}
