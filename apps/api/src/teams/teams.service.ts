import {
  type Agent,
  agentSchema,
  type Approver,
  type CreatedTeam,
  type FolderTeam,
  type Guard,
  type Language,
  type LedTeam,
  listIn,
  type NewFolderTeam,
  type NewMessage,
  type NewTeam,
  type ResponseOf,
  say,
  SOLO_TEAM,
  type SuggestedCommands,
  type Team,
  type TeamFile,
  type TeamFilesChange,
  worded,
  wordedLists,
  wordsIn,
} from '@lampson/contracts';
import {
  DEFAULT_AGENT,
  findTemplate,
  type Lookup,
  OrgChart,
  soloOrProblem,
  soloTeam,
  teamFileOrProblem,
  teamOrProblem,
} from '@lampson/rules';
import {
  applyParallel,
  cancelTeamObjectives,
  findProject,
  type ProjectRow,
  recordTeamChange,
  RequestError,
  saveProject,
  type Store,
  writeToMember,
} from '@lampson/store';
import { Inject, Injectable, UnprocessableEntityException } from '@nestjs/common';
import { GUARD, STORE } from '../api-options.ts';
import { because } from '../http/error-words.ts';
import { SettingsService } from '../setup/settings.service.ts';
import { changedMeanwhile, versionIn } from './file-versions.ts';

const LOST = say('teams.filesLost');

@Injectable()
export class TeamsService {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
    private readonly settings: SettingsService,
  ) {}

  async list({ path }: { path: string }): Promise<ResponseOf<'teams'>> {
    const files = await this.guard.readProject({ project: path });
    const errors = files.errors.map((error) => wordsIn(error, 'message'));
    const remarks = wordedLists({ errors, warnings: listIn(files, 'warnings') });
    return { teams: files.teams.map(withLead), project: files.project, ...remarks, lost: files.lost };
  }

  async read({ path }: ProjectRow, id: string): Promise<TeamFile> {
    return found(teamFileOrProblem(await this.guard.readProject({ project: path }), id));
  }

  /** The team that is to take work, or the agent as a team of one. Refuses when it could not start there. */
  async ready({ path }: ProjectRow, who: { team?: string | null; agent?: string | null }): Promise<Team> {
    const files = await this.guard.readProject({ project: path });
    const lookup = who.team ? teamOrProblem(files, who.team) : soloOrProblem(files, who.agent || DEFAULT_AGENT.id);
    const team = found(
      'problem' in lookup && files.lost
        ? { ...lookup, ...worded({ problem: [wordsIn(lookup, 'problem'), LOST] }) }
        : lookup,
    );
    const { problem, ...checked } = await this.guard.checkProject({ project: path });
    if (problem) throw new UnprocessableEntityException(because(wordsIn({ ...checked, problem }, 'problem')));
    return team;
  }

  async create(
    project: ProjectRow,
    wanted: NewTeam,
    language: Language,
    person: Approver | null,
  ): Promise<CreatedTeam> {
    const team = await this.writeFiles(project, wanted, language);
    await recordTeamChange(this.store, project, team.id, say('teams.created'), person);
    return team;
  }

  /** Whatever can be refused is refused before the folder is made, or else before the project is listed. */
  async createInFolder(
    { name, ...wanted }: NewFolderTeam,
    language: Language,
    person: Approver | null,
  ): Promise<FolderTeam> {
    const { id, template, models } = wanted;
    await this.settings.warningsFor(models);
    if (id === SOLO_TEAM) throw new RequestError('invalid', say('files.reservedId', { id }));
    if (template && !findTemplate(template)) throw new RequestError('invalid', say('teams.noTemplate', { template }));
    const folder = await this.guard.registerProject({ name: name ?? id });
    const team = await this.writeFiles(folder, wanted, language);
    const project = await saveProject(this.store, folder);
    await recordTeamChange(this.store, await findProject(this.store, project.slug), id, say('teams.created'), person);
    return { project, team };
  }

  private async writeFiles(
    project: { path: string },
    { id, template, setup, check, models, runners }: NewTeam,
    language: Language,
  ): Promise<CreatedTeam> {
    const warnings = await this.settings.warningsFor(models);
    const commands = { setup: setup || undefined, check: check || undefined };
    const team = await this.guard.createTeam({
      project: project.path,
      id,
      template: template || 'software',
      commands,
      models,
      runners,
      language,
    });
    return { ...withLead(team), ...(warnings.length > 0 && wordedLists({ warnings })) };
  }

  suggest({ path }: ProjectRow): Promise<SuggestedCommands> {
    return this.guard.suggestCommands({ project: path });
  }

  async save(
    project: ProjectRow,
    id: string,
    file: Record<string, unknown>,
    version: string | undefined,
    person: Approver | null,
  ): Promise<TeamFile> {
    const team = await this.guard.saveTeam({ project: project.path, id, file, version }).catch(changedMeanwhile);
    await recordTeamChange(this.store, project, id, say('teams.saved'), person);
    await applyParallel(this.store, project.id, team);
    return team;
  }

  async saveTogether(
    project: ProjectRow,
    id: string,
    change: TeamFilesChange,
    person: Approver | null,
  ): Promise<TeamFile> {
    const agents = change.agents.map(({ etag, ...agent }) => ({ ...agent, version: versionIn(etag) }));
    const { file, etag } = change.team;
    const request = { project: project.path, id, file, version: versionIn(etag), agents };
    const team = await this.guard.saveTeam(request).catch(changedMeanwhile);
    for (const agent of agents) {
      const { permission } = agentSchema.pick({ permission: true }).parse({ permission: agent.file.permission ?? '' });
      await this.recordAgentSave(project, agent.id, permission, person);
    }
    await recordTeamChange(this.store, project, id, say('teams.saved'), person);
    await applyParallel(this.store, project.id, team);
    return team;
  }

  recordAgentSave(project: ProjectRow, id: string, permission: string, person: Approver | null): Promise<void> {
    return recordTeamChange(
      this.store,
      project,
      id,
      say('teams.agentSaved', { permission: permission || 'strict' }),
      person,
    );
  }

  applySoloParallel(project: ProjectRow, agent: Agent): Promise<void> {
    return applyParallel(this.store, project.id, soloTeam(agent));
  }

  async confirm(
    project: ProjectRow,
    id: string,
    version: string | undefined,
    person: Approver | null,
  ): Promise<LedTeam> {
    const team = await this.guard.confirmTeam({ project: project.path, id, version }).catch(changedMeanwhile);
    const { copy_files, network, forward } = team;
    const source = id === SOLO_TEAM ? say('teams.inProjectFile') : '';
    await recordTeamChange(
      this.store,
      project,
      id,
      [say('teams.confirmed', { values: JSON.stringify({ copy_files, network, forward }) }), source],
      person,
    );
    return withLead(team);
  }

  async delete(project: ProjectRow, id: string, person: Approver | null): Promise<ResponseOf<'deletedTeam'>> {
    // Looked up first, so that a 404 has cancelled nothing. A team whose file is broken can be deleted.
    const lookup = teamFileOrProblem(await this.guard.readProject({ project: project.path }), id);
    if ('problem' in lookup && !lookup.broken)
      throw new RequestError('not-found', say('teams.notFound', { id, project: project.path }));
    // A file with the reserved id was never a team, so no work is its own.
    if (id !== SOLO_TEAM) await cancelTeamObjectives(this.store, project.id, id, person);
    const { keptBranches } = await this.guard.deleteTeam({ project: project.path, id });
    const branches = keptBranches.join(', ');
    await recordTeamChange(
      this.store,
      project,
      id,
      branches ? say('teams.deletedButKept', { branches }) : say('teams.deleted'),
      person,
    );
    return { kept_branches: keptBranches };
  }

  async write(
    project: ProjectRow,
    team: string,
    mail: NewMessage,
    person: Approver | null,
  ): Promise<ResponseOf<'delivery'>> {
    return writeToMember(this.store, project.id, await this.ready(project, { team }), mail, person);
  }
}

export function withLead(team: TeamFile): LedTeam {
  return { ...team, lead: new OrgChart(team).lead };
}

export function found<Found>(lookup: Lookup<Found>): Found {
  if ('found' in lookup) return lookup.found;
  const problem = wordsIn(lookup, 'problem');
  throw lookup.broken ? new UnprocessableEntityException(because(problem)) : new RequestError('not-found', problem);
}
