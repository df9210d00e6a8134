import type { LedTeam, Member, SuggestedCommands } from '@lampson/contracts';
import type { Screen } from '../terminal/screen.ts';
import { columns, indented, inline } from '../terminal/text.ts';

/** The settings that take effect only once the person has confirmed them. */
const CONFIRMED_FIELDS = ['copy_files', 'network', 'forward'] as const;

export function describeTeam(screen: Screen, team: LedTeam): string[] {
  const about = [team.name === team.id ? '' : team.name, team.description].filter(Boolean).join(': ');
  const placeOf = ({ agent, reports_to }: Member): string =>
    agent === team.lead ? 'leads' : `reports to ${reports_to || team.lead}`;
  const members = team.members.map((member) => [member.agent, inline(member.role), inline(placeOf(member))]);
  return [
    `${screen.paint('bold', team.id)}  ${inline(about)}`.trimEnd(),
    ...indented([...columns(members), ...describeCommands(team)]),
  ];
}

export function describeCommands(commands: SuggestedCommands): string[] {
  return (['setup', 'check'] as const).flatMap((field) =>
    commands[field] ? `${field}: ${inline(commands[field])}` : [],
  );
}

export function describeConfirmed(team: LedTeam): string[] {
  const fields = CONFIRMED_FIELDS.filter((field) => team[field].length > 0);
  if (fields.length === 0) return [`Team ${team.id} sets none of ${CONFIRMED_FIELDS.join(', ')}: nothing to confirm.`];
  const rows = fields.map((field) => [field, inline(team[field].join(', '))]);
  return [`Confirmed for team ${team.id}:`, ...indented(columns(rows))];
}
