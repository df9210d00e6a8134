import type { Member } from '@lampson/contracts';

/** What a graph draws of a team. */
export interface Chart {
  members: Pick<Member, 'agent' | 'role' | 'reports_to'>[];
  talks: [string, string][];
}

/** Each member's boss, and "" for the lead: the first without a boss, to whom any others without one report. */
export function bossesOf({ members }: Chart): Map<string, string> {
  const lead = members.find(({ reports_to }) => reports_to === '')?.agent ?? '';
  return new Map(members.map(({ agent, reports_to }) => [agent, agent === lead ? '' : reports_to || lead]));
}

export function isAbove(bosses: Map<string, string>, boss: string, agent: string): boolean {
  for (let above = bosses.get(agent); above; above = bosses.get(above)) {
    if (above === boss) return true;
  }
  return false;
}
