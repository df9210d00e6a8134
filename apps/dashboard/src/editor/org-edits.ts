import type { Member, Team } from '@lampson/contracts';
import { bossesOf } from '../graph/chart.ts';

export function withMember({ members }: Team, agent: string, change: Partial<Member>): Partial<Team> {
  return { members: members.map((member) => (member.agent === agent ? { ...member, ...change } : member)) };
}

/** With no boss it leads, and the old lead reports to it. */
export function withBoss(team: Team, agent: string, boss: string): Partial<Team> {
  if (boss) return withMember(team, agent, { reports_to: boss });
  return {
    members: team.members.map((member) => ({
      ...member,
      reports_to: member.agent === agent ? '' : member.reports_to || agent,
    })),
  };
}

export function withPeer({ talks }: Team, agent: string, peer: string, tied: boolean): Partial<Team> {
  const others = talks.filter((pair) => !(pair.includes(agent) && pair.includes(peer)));
  return { talks: tied ? [...others, [agent, peer]] : others };
}

/** Its reports move up to its boss. When it led, the first of them leads. */
export function withoutMember(team: Team, agent: string): Partial<Team> {
  const bosses = bossesOf(team);
  const heir = bosses.get(agent) || (team.members.find((member) => bosses.get(member.agent) === agent)?.agent ?? '');
  return {
    members: team.members
      .filter((member) => member.agent !== agent)
      .map((member) =>
        bosses.get(member.agent) === agent ? { ...member, reports_to: member.agent === heir ? '' : heir } : member,
      ),
    talks: team.talks.filter((pair) => !pair.includes(agent)),
  };
}
