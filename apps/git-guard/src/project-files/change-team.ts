import { rmSync } from 'node:fs';
import {
  GuardError,
  type GuardRequest,
  say,
  settingNameSchema,
  SOLO_TEAM,
  type TeamFile,
  teamSchema,
} from '@lampson/contracts';
import {
  DEFAULT_AGENT,
  filesFromTemplate,
  findTemplate,
  isDefaultSetting,
  parallelProblems,
  soloTeam,
  TEMPLATES,
} from '@lampson/rules';
import { z } from 'zod';
import { revisedAgent } from './change-agent.ts';
import { forgetConfirmation, recordConfirmation } from './confirmation.ts';
import {
  agentFiles,
  agentsFolder,
  type Definition,
  readAgents,
  staffed,
  teamFiles,
  teamsFolder,
} from './definitions.ts';
import { pointingAtSchema, writeSchemas } from './editor-schemas.ts';
import { keepOutOfGit } from './git-exclude.ts';
import { type CheckedJson, checkJson, invalidFile, readJsonFile } from './json-file.ts';
import { readProjectSettings, settingsPath } from './project-settings.ts';
import { requireProject } from './register-project.ts';
import { reviseTeam } from './revise-file.ts';
import { requireFit, requireVersion, sound } from './save-checks.ts';
import { writeTogether } from './write-file.ts';

// Nothing is awaited between looking at the files and writing them, so simultaneous calls cannot take the same id.

export async function createTeam(home: string, request: GuardRequest<'createTeam'>): Promise<TeamFile> {
  const { project, id } = request;
  const template = findTemplate(request.template);
  if (!template) {
    const known = TEMPLATES.map((each) => each.id).join(', ');
    throw new GuardError(
      'invalid',
      say('teams.unknownTemplate', { template: JSON.stringify(request.template), known }),
    );
  }
  requireProject(project);
  await keepOutOfGit(project);
  const existing = findTeam(project, id);
  if (existing) {
    throw new GuardError('conflict', say('teams.exists', { id, path: existing.path }));
  }
  const files = filesFromTemplate(
    template,
    id,
    new Set(readAgents(home, project).keys()),
    request.models,
    request.language,
    request.runners,
  );
  const path = teamFiles.pathIn(teamsFolder(project), id);
  const text = pointingAtSchema('team', { ...files.team, ...request.commands });
  const team = sound(judgeText(path, id, text));
  writeSchemas(project);
  const agents = files.agents.map((agent) => ({
    path: agentFiles.pathIn(agentsFolder(project), agent.id),
    text: pointingAtSchema('agent', agent),
  }));
  writeTogether([...agents, { path, text }]);
  return team;
}

/** Creates or replaces the team's file, with those of `agents`. The person chose these values, so saving confirms them. */
export async function saveTeam(
  home: string,
  { project, id, file, version, agents = [] }: GuardRequest<'saveTeam'>,
  hasGit = false,
): Promise<TeamFile> {
  requireProject(project);
  await keepOutOfGit(project);
  const present = findTeam(project, id);
  requireVersion(id, present, version);
  const path = present?.path ?? teamFiles.pathIn(teamsFolder(project), id);
  const wanted = { ...ownFields(file), id: file.id ?? id };
  requireFit(path, wanted, teamSchema);
  const old = readJsonFile(path, z.looseObject({}));
  const text = reviseTeam(old.kind === 'valid' ? old.text : pointingAtSchema('team', { id }), wanted);
  const staff = readAgents(home, project);
  const revised = agents.map((change) => revisedAgent(staff, { project, ...change }));
  for (const each of revised) {
    staff.set(each.agent.id, {
      path: each.path,
      file: { kind: 'valid', value: each.agent, text: each.text, warnings: [] },
    });
  }
  const team = sound(staffed({ path, file: judgeText(path, id, text) }, staff));
  const clashes = hasGit ? parallelProblems(team) : [];
  if (clashes.length > 0) return sound(invalidFile(path, clashes));
  writeSchemas(project);
  writeTogether([...revised, { path, text }]);
  recordConfirmation(home, project, id, team);
  return team;
}

/** The API's answers add keys of their own, and a default for each field in `inherits`. Written down, that would hide project.json's. */
function ownFields({
  lead: _lead,
  warnings: _warnings,
  inherits,
  ...fields
}: Record<string, unknown>): Record<string, unknown> {
  const left = settingNameSchema.options.filter((name) => Array.isArray(inherits) && inherits.includes(name));
  for (const name of left) if (isDefaultSetting(name, fields[name])) delete fields[name];
  return fields;
}

export function confirmTeam(home: string, { project, id, version }: GuardRequest<'confirmTeam'>): TeamFile {
  if (id === SOLO_TEAM) return confirmProjectSettings(home, project, version);
  const present = requireTeam(project, id);
  const team = sound(present.file);
  requireVersion(id, present, version);
  recordConfirmation(home, project, id, team);
  return team;
}

/** Gives the settings as a team of one. */
function confirmProjectSettings(home: string, project: string, version?: string): TeamFile {
  const [path, file] = [settingsPath(project), readProjectSettings(project)];
  if (file.kind === 'absent') throw new GuardError('not-found', say('teams.nothingToConfirm', { path }));
  const settings = sound(file);
  requireVersion(SOLO_TEAM, { path, file }, version);
  recordConfirmation(home, project, SOLO_TEAM, settings);
  return { ...soloTeam(DEFAULT_AGENT), ...settings, inherits: [] };
}

/** Also removes a broken file. The agents' files stay, since other teams and solo objectives may use them. */
export function removeTeamFile(home: string, { project, id }: GuardRequest<'deleteTeam'>): void {
  rmSync(requireTeam(project, id).path);
  // What is confirmed under the reserved id is project.json.
  if (id !== SOLO_TEAM) forgetConfirmation(home, project, id);
}

function findTeam(project: string, id: string): Definition<TeamFile> | undefined {
  return teamFiles.read(teamsFolder(project)).get(id);
}

function requireTeam(project: string, id: string): Definition<TeamFile> {
  const team = findTeam(project, id);
  if (team) return team;
  throw new GuardError('not-found', say('teams.notFound', { id, project }));
}

function judgeText(path: string, id: string, text: string): CheckedJson<TeamFile> {
  return teamFiles.judge(path, id, checkJson(path, text, teamSchema));
}
