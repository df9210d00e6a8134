import {
  idSchema,
  type LedTeam,
  ledTeamSchema,
  type NewMessage,
  newMessageSchema,
  type NewTeam,
  newTeamSchema,
  type ResponseOf,
  responses,
} from '@lampson/contracts';
import type { ProjectRow } from '@lampson/store';
import { Body, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { TeamsService } from './teams.service.ts';

const TeamId = (): ParameterDecorator => Param('id', { schema: idSchema });
const teamFileSchema = z.record(z.string(), z.unknown()).describe('The team file');

@ProjectController('Teams')
export class TeamsController {
  constructor(private readonly teams: TeamsService) {}

  @Get('agents')
  @Answers("List the project's and the home's agents", responses.agents)
  agents(@InProject() project: ProjectRow): Promise<ResponseOf<'agents'>> {
    return this.teams.agents(project);
  }

  @Get('teams')
  @Answers('List the teams, and what is wrong with the files that could not be read', responses.teams)
  list(@InProject() project: ProjectRow): Promise<ResponseOf<'teams'>> {
    return this.teams.list(project);
  }

  @Post('teams')
  @Answers('Create a team and its agents from a template', ledTeamSchema, 201)
  create(@InProject() project: ProjectRow, @Body({ schema: newTeamSchema }) body: NewTeam): Promise<LedTeam> {
    return this.teams.create(project, body);
  }

  @Put('teams/:id')
  @Answers("Write a team's file", ledTeamSchema)
  save(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @Body({ schema: teamFileSchema }) file: Record<string, unknown>,
  ): Promise<LedTeam> {
    return this.teams.save(project, id, file);
  }

  @Delete('teams/:id')
  @Answers('Delete a team. Its objectives are cancelled, and its unmerged work is kept', responses.deletedTeam)
  delete(@InProject() project: ProjectRow, @TeamId() id: string): Promise<ResponseOf<'deletedTeam'>> {
    return this.teams.delete(project, id);
  }

  @Post('teams/:id/confirm')
  @Answers("Let a team's copy_files, network and forward take effect", ledTeamSchema)
  confirm(@InProject() project: ProjectRow, @TeamId() id: string): Promise<LedTeam> {
    return this.teams.confirm(project, id);
  }

  @Post('teams/:id/messages')
  @Answers('Write to a member. With no open objective, the message starts one', responses.delivery, 201)
  write(
    @InProject() project: ProjectRow,
    @TeamId() id: string,
    @Body({ schema: newMessageSchema }) mail: NewMessage,
  ): Promise<ResponseOf<'delivery'>> {
    return this.teams.write(project, id, mail);
  }
}
