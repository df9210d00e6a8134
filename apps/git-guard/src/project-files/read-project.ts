import { listIn, type ProjectFiles, SOLO_TEAM, worded, wordedLists, type Words, wordsIn } from '@lampson/contracts';
import { DEFAULT_SETTINGS, deliveryProblems, fileVersion, parallelProblems, withProjectSettings } from '@lampson/rules';
import { unconfirmedOf, unconfirmedWarnings } from './confirmation.ts';
import { misnamedFiles, readAgents, staffed, teamFiles, teamsFolder } from './definitions.ts';
import { invalidFile } from './json-file.ts';
import { commandWarnings, readProjectSettings, settingsPath } from './project-settings.ts';
import { requireProject } from './register-project.ts';

/** Teams come as their files say. Pass one through `confirmedTeam` before acting on what it lets in or out. */
export function readProject(home: string, project: string, hasGit = false): ProjectFiles {
  requireProject(project);
  const { warnings: projectWarnings, ...own } = projectPart(home, project);
  const files: Omit<ProjectFiles, 'warnings' | 'projectWarnings'> = { teams: [], agents: [], ...own };
  const warnings = [...projectWarnings, ...misnamedFiles(home, project)];
  const agents = readAgents(home, project);
  for (const [id, definition] of teamFiles.read(teamsFolder(project))) {
    const file = staffed(definition, agents);
    if (file.kind === 'invalid') {
      files.errors.push({ kind: 'team', id, ...worded({ message: wordsIn(file, 'problem') }) });
      continue;
    }
    files.teams.push(file.value);
    warnings.push(...listIn(file, 'warnings'), ...commandWarnings(definition.path, file.value));
    warnings.push(...unconfirmedWarnings(definition.path, id, unconfirmedOf(home, project, id, file.value)));
    // The team stays in the list, so that the editor can mend it.
    const clashes = deliveryProblems(withProjectSettings(file.value, files.project?.settings ?? DEFAULT_SETTINGS));
    if (hasGit) clashes.push(...parallelProblems(file.value));
    if (clashes.length > 0)
      files.errors.push({
        kind: 'team',
        id,
        ...worded({ message: wordsIn(invalidFile(definition.path, clashes), 'problem') }),
      });
  }
  for (const [id, { file }] of agents) {
    if (file.kind === 'invalid') {
      files.errors.push({ kind: 'agent', id, ...worded({ message: wordsIn(file, 'problem') }) });
      continue;
    }
    files.agents.push(file.value);
    warnings.push(...listIn(file, 'warnings'));
  }
  return { ...files, ...wordedLists({ warnings, projectWarnings }) };
}

function projectPart(home: string, project: string): Pick<ProjectFiles, 'project' | 'errors'> & { warnings: Words[] } {
  const file = readProjectSettings(project);
  if (file.kind === 'invalid')
    return {
      project: null,
      errors: [{ kind: 'project', id: '', ...worded({ message: wordsIn(file, 'problem') }) }],
      warnings: [],
    };
  const [settings, warnings] = file.kind === 'valid' ? [file.value, listIn(file, 'warnings')] : [DEFAULT_SETTINGS, []];
  const unconfirmed = unconfirmedOf(home, project, SOLO_TEAM, settings);
  return {
    project: { settings, unconfirmed, version: fileVersion(settings) },
    errors: [],
    warnings: [...warnings, ...unconfirmedWarnings(settingsPath(project), SOLO_TEAM, unconfirmed)],
  };
}
