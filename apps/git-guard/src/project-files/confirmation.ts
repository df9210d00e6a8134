import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Team } from '@lampson/contracts';
import { z } from 'zod';
import { readJsonFile } from './json-file.ts';
import { projectSlug } from './register-project.ts';
import { jsonText, writeWhole } from './write-file.ts';

const entries = z.array(z.string());
/** What a team lets in or out. A team file can come with a cloned repository, so it cannot grant these by itself. */
const grantsSchema = z.object({ copy_files: entries, network: entries, forward: entries });
const GRANTS = grantsSchema.keyof().options;

function recordPath(home: string, project: string, id: string): string {
  return join(home, '.lampson', 'confirmed', projectSlug(project), `${id}.json`);
}

export function recordConfirmation(home: string, project: string, team: Team): void {
  writeWhole(recordPath(home, project, team.id), jsonText(grantsSchema.parse(team)));
}

export function forgetConfirmation(home: string, project: string, id: string): void {
  rmSync(recordPath(home, project, id), { force: true });
}

/** The team with only those entries of `copy_files`, `network` and `forward` that the person has confirmed. */
export function confirmedTeam(home: string, project: string, team: Team): Team {
  if (GRANTS.every((grant) => team[grant].length === 0)) return team;
  const record = readJsonFile(recordPath(home, project, team.id), grantsSchema);
  const confirmed = { ...team };
  for (const grant of GRANTS) {
    const allowed = new Set(record.kind === 'valid' ? record.value[grant] : []);
    confirmed[grant] = team[grant].filter((entry) => allowed.has(entry));
  }
  return confirmed;
}

export function unconfirmedWarning(home: string, project: string, team: Team): string | null {
  const confirmed = confirmedTeam(home, project, team);
  const waiting = GRANTS.flatMap((grant) => {
    const allowed = new Set(confirmed[grant]);
    const rest = team[grant].filter((entry) => !allowed.has(entry));
    return rest.length > 0 ? [`${grant} ${JSON.stringify(rest)}`] : [];
  });
  if (waiting.length === 0) return null;
  return `${waiting.join(', ')}: no effect until you confirm these values with \`lampson team confirm ${team.id}\``;
}
