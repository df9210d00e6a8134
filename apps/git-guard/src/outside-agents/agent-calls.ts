import { join } from 'node:path';
import { GuardError, type GuardRequest, type GuardResponses, say, wordsIn } from '@lampson/contracts';
import { policyOf } from '../objectives/member-policy.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import type { Member } from '../objectives/member.ts';
import { storedOrInitial } from '../state/stored.ts';
import { eventsOf, readyCopies } from '../turns/around-calls.ts';
import { addNotices, takeNotices } from '../turns/notices.ts';
import { committedProgress } from '../turns/progress.ts';
import type { RunningAgent } from './running-agent.ts';

/** A member has one agent at a time, also while a worker that lost its lease still starts one. */
const agents = new WeakMap<Member, Promise<RunningAgent | GuardResponses['startAgent']>>();

export async function startAgent(
  turn: MemberTurn,
  { caller, ...start }: GuardRequest<'startAgent'>,
): Promise<GuardResponses['startAgent']> {
  const last = storedOrInitial(join(turn.scratch, 'agent.json'), { turn: 0, session: '' }, { synced: false });
  const sessionId = start.resume && last.value.turn === caller.turn ? last.value.session : undefined;
  const starting = stopAgent(turn).then(async () => {
    // Loading the two protocols takes time and memory that most installations never need.
    const { RunningAgent } = await import('./running-agent.ts');
    await readyCopies(turn, '', true);
    await turn.objective.attachments.makeFolders(turn.agent);
    const policy = await policyOf(turn, 'read');
    const runtime = await turn.member.runtimeFor(turn.team, policy);
    const order = { ...start, policy: runtime.onNetwork(policy), sessionId };
    return RunningAgent.start(order, turn.project.settings, turn.signal);
  });
  agents.set(turn.member, starting);
  const agent = await starting;
  turn.signal.throwIfAborted();
  if ('kind' in agent) return agent;
  last.set({ turn: caller.turn, session: agent.sessionId });
  return { kind: 'started', resumed: agent.resumed };
}

export async function tellAgent(
  turn: MemberTurn,
  { input }: GuardRequest<'tellAgent'>,
): Promise<GuardResponses['tellAgent']> {
  const agent = await agentOf(turn);
  if (!agent) throw new GuardError('unavailable', say('runners.lost'));
  const calls = input.kind === 'reply' ? input.calls.join() : '';
  if (calls) await readyCopies(turn, calls, true);
  const event = await (turn.layout === 'plain'
    ? inPlainFolder(turn, calls, () => agent.tell(input))
    : agent.tell(input));
  turn.signal.throwIfAborted();
  return event;
}

/** Without git, what the agent changes goes into the folder's history, and a repository that it makes is not trusted. */
async function inPlainFolder<Result>(turn: MemberTurn, calls: string, run: () => Promise<Result>): Promise<Result> {
  const { project, objective } = turn;
  const hadGit = project.hasGit;
  try {
    return await (calls ? project.history.duringCommand(objective, calls, run) : run());
  } finally {
    const events = project.distrustGit(hadGit ? 'unknown' : 'member');
    addNotices(
      turn,
      events.flatMap((event) => (event.kind === 'notice' ? [wordsIn(event, 'text')] : [])),
    );
  }
}

export async function agentWorked(
  turn: MemberTurn,
  { caller, callId }: GuardRequest<'agentWorked'>,
): Promise<GuardResponses['agentWorked']> {
  const events = await eventsOf(turn, callId);
  return {
    events: [...events, ...(await committedProgress(turn, events)), ...takeNotices(turn, `${caller.turn}-${callId}`)],
  };
}

export async function stopAgent(turn: MemberTurn): Promise<GuardResponses['stopAgent']> {
  await (await agentOf(turn))?.stop();
  return {};
}

async function agentOf({ member }: MemberTurn): Promise<RunningAgent | null> {
  const agent = await agents.get(member)?.catch(() => null);
  return agent && !('kind' in agent) ? agent : null;
}
