import {
  type FolderTeam,
  folderTeamSchema,
  type Language,
  type NewFolderTeam,
  newFolderTeamSchema,
  type Templates,
  templatesSchema,
  worded,
} from '@lampson/contracts';
import { TEMPLATES } from '@lampson/rules';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { RequestLanguage } from '../http/language.ts';
import { Answers } from '../http/openapi.ts';
import { TeamsService } from './teams.service.ts';
import { type PersonCaller, Who } from '../access/caller.ts';

@ApiTags('Teams')
@Controller('v1')
export class NewTeamsController {
  constructor(private readonly teams: TeamsService) {}

  @Get('templates')
  @Answers('List the templates that a team can start from', templatesSchema)
  templates(): Templates {
    const templates = TEMPLATES.map(({ id, description, members, talks }) => ({
      id,
      ...worded({ description }),
      members: members.map(({ agent, role, boss = '' }) => ({ agent, ...worded({ role }), reports_to: boss })),
      talks,
    }));
    return { templates };
  }

  @Post('teams')
  @Answers("Create a team in a new folder under Lampson's home", folderTeamSchema, 201)
  create(
    @Body({ schema: newFolderTeamSchema }) team: NewFolderTeam,
    @RequestLanguage() language: Language,
    @Who() { person }: PersonCaller,
  ): Promise<FolderTeam> {
    return this.teams.createInFolder(team, language, person);
  }
}
