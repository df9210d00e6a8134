import type { Agent, FileProblem, ProjectFiles, Team } from '@lampson/contracts';
import { DEFAULT_AGENT } from './solo.ts';

/** `broken`: its file is there, and `problem` says what is wrong with it. */
export type Lookup<Found> = { found: Found } | { problem: string; broken: boolean };

export function teamOrProblem(files: ProjectFiles, id: string): Lookup<Team> {
  return lookUp(files.teams, files.errors, 'team', id, 'Create it with `lampson team new`');
}

export function agentOrProblem(files: ProjectFiles, id: string): Lookup<Agent> {
  const lookup = lookUp(files.agents, files.errors, 'agent', id, `Add .lampson/agents/${id}.agent.json`);
  return 'problem' in lookup && !lookup.broken && id === DEFAULT_AGENT.id ? { found: DEFAULT_AGENT } : lookup;
}

function lookUp<Found extends { id: string }>(
  sound: Found[],
  errors: FileProblem[],
  kind: FileProblem['kind'],
  id: string,
  fix: string,
): Lookup<Found> {
  const found = sound.find((candidate) => candidate.id === id);
  if (found) return { found };
  const problems = errors.filter((error) => error.kind === kind && error.id === id);
  if (problems.length > 0) return { problem: problems.map(({ message }) => message).join('\n'), broken: true };
  const others = sound.length > 0 ? `, or use one of: ${sound.map((other) => other.id).join(', ')}` : '';
  return { problem: `This project has no ${kind} "${id}". ${fix}${others}.`, broken: false };
}
