import { type Agent, agentSchema, type Permission, SOLO_TEAM, type Team, teamSchema } from '@lampson/contracts';

/** Takes an objective that names no team and no agent, unless an agent file has this id. */
export const DEFAULT_AGENT: Agent = agentSchema.parse({
  id: 'assistant',
  description: 'A general coding agent',
  base: 'lampson',
  permission: 'ask',
});

export function soloTeam(agent: Agent): Team {
  return teamSchema.parse({ id: SOLO_TEAM, members: [{ agent: agent.id, daily_tokens: agent.daily_tokens }] });
}

export function permissionOf(agent: Agent): Permission {
  return agent.permission || 'strict';
}
