import type { ProjectFiles } from '@lampson/contracts';
import { unconfirmedWarning } from './confirmation.ts';
import { readAgents, staffed, teamFiles, teamsFolder } from './definitions.ts';
import { requireProject } from './register-project.ts';

/** Teams come as their files say. Pass one through `confirmedTeam` before acting on what it lets in or out. */
export function readProject(home: string, project: string): ProjectFiles {
  requireProject(project);
  const files: ProjectFiles = { teams: [], agents: [], errors: [], warnings: [] };
  const agents = readAgents(home, project);
  for (const [id, definition] of teamFiles.read(teamsFolder(project))) {
    const file = staffed(definition, agents);
    if (file.kind === 'invalid') {
      files.errors.push({ kind: 'team', id, message: file.problem });
      continue;
    }
    files.teams.push(file.value);
    files.warnings.push(...file.warnings);
    const unconfirmed = unconfirmedWarning(home, project, file.value);
    if (unconfirmed) files.warnings.push(`${definition.path}: ${unconfirmed}`);
  }
  for (const [id, { file }] of agents) {
    if (file.kind === 'invalid') {
      files.errors.push({ kind: 'agent', id, message: file.problem });
      continue;
    }
    files.agents.push(file.value);
    files.warnings.push(...file.warnings);
  }
  return files;
}
