import type {
  ApprovalRequest,
  GuardEvent,
  GuardRequest,
  GuardResult,
  Shipment,
  ToolArguments,
  ValidCall,
  Verdict,
  WorkCall,
} from '@lampson/contracts';
import { roomOf } from '../loop/window.ts';
import type { Turn } from '../turn.ts';
import { freedText } from './board-tool.ts';
import { resultOf } from './team-tools.ts';

export type GuardedCall = WorkCall | ValidCall<'ship'>;

/** What one call did, kept until it is committed together with the call's result. */
interface Done {
  text: string;
  events: GuardEvent[];
  shipped: { shipment: Shipment; summary: string }[];
}

/**
 * Runs a call through git-guard, asking the person where the guard says so. After a park or a crash the call starts
 * over here: the journal repeats the verdicts, and the guard repeats the results, under the same ids.
 */
export async function runGuardedCall(turn: Turn, call: GuardedCall, callId: string): Promise<void> {
  const { journal, guard, seat, agent } = turn;
  const done = await (call.tool === 'ship' ? ship(turn, call.args, callId) : work(turn, call, callId));
  const commits = done.shipped.length > 0 ? await journal.awaitedCommits() : [];
  const { project, objective, team } = seat;
  const landed = commits.length > 0 ? (await guard.landed({ project, objective, team, commits })).commits : [];
  await journal.commit(async (desk) => {
    desk.noteEvents(done.events);
    const lines = [done.text];
    for (const { shipment, summary } of done.shipped) {
      const { done: finished, freed } = await desk.noteShipped(shipment, summary, landed);
      lines.push(...finished.map(({ id }) => `#${id} is done.`), freedText(freed, agent.id));
    }
    return [resultOf(desk, call.tool, lines.filter(Boolean).join('\n'))];
  });
}

async function work(turn: Turn, call: WorkCall, callId: string): Promise<Done> {
  const { guard, journal, seat } = turn;
  const earlier = journal.verdictOn(callId);
  if (earlier && earlier.status !== 'approved') return refused(earlier);
  const request = { seat, callId, call, maxChars: roomOf(turn).chars };
  const standing: GuardRequest<'work'>['leave'] = journal.state.standingApproval ? 'standing' : 'none';
  let outcome = await guard.work({ ...request, leave: earlier ? 'granted' : standing });
  if (outcome.kind === 'ask' && !earlier) {
    const { scope, summary, preview } = outcome;
    await journal.requestApproval({ callId, kind: 'command', scope, summary, preview, shipment: null });
    outcome = await guard.work({ ...request, leave: 'granted' });
  }
  if (outcome.kind === 'ask') throw new Error('The guard asked again about a call that the person approved');
  if (outcome.kind === 'result') return plain(outcome);

  const first = await ship(turn, outcome.request, `${callId}s`);
  if (first.shipped.length === 0 || outcome.remainder === null || call.tool !== 'bash') return first;
  return remainder(turn, first, { tool: 'bash', args: { ...call.args, command: outcome.remainder } }, `${callId}r`);
}

async function remainder(turn: Turn, first: Done, call: WorkCall, callId: string): Promise<Done> {
  const rest = await work(turn, call, callId);
  return {
    text: `${first.text}\n${rest.text}`,
    events: [...first.events, ...rest.events],
    shipped: [...first.shipped, ...rest.shipped],
  };
}

async function ship(turn: Turn, request: ToolArguments<'ship'>, callId: string): Promise<Done> {
  const { guard, journal, seat } = turn;
  const maxChars = roomOf(turn).chars;
  let verdict = journal.verdictOn(callId);
  if (!verdict) {
    const proposal = await guard.propose({ seat, maxChars, request });
    if (proposal.kind === 'result') return plain(proposal);
    const { shipment, preview } = proposal;
    const scope = shipment.action === 'push' ? 'call' : 'objective';
    const summary = summaryOf(seat.agent, shipment, preview);
    verdict = await journal.requestApproval({ callId, kind: shipment.action, scope, summary, preview, shipment });
  }
  const { shipment } = verdict;
  if (verdict.status !== 'approved' || !shipment) return refused(verdict);
  const outcome = await guard.ship({ seat, callId, maxChars, shipment });
  if (outcome.kind === 'result') return plain(outcome);
  const text = verdict.note ? `${outcome.text}\nThe person adds: ${verdict.note}` : outcome.text;
  return { text, events: outcome.events, shipped: [{ shipment, summary: outcome.summary }] };
}

function summaryOf(agent: string, shipment: Shipment, { branch, into }: ApprovalRequest['preview']): string {
  switch (shipment.action) {
    case 'merge':
      return `${agent} asks to merge ${branch} into ${into}.`;
    case 'tag':
      return `${agent} asks to tag ${shipment.commit.slice(0, 12)} as ${shipment.name}.`;
    case 'push':
      return `${agent} asks to push ${shipment.commit.slice(0, 12)} to ${into}.`;
  }
}

function plain({ text, events }: GuardResult): Done {
  return { text, events, shipped: [] };
}

function refused({ status, note }: Verdict): Done {
  const text =
    status === 'denied'
      ? `DENIED by the person${note ? `: ${note}` : '.'}\nNothing was done. Do not ask again for the same thing: change the work, or tell whoever needs to know.`
      : `NOT RUN: your request was withdrawn, because ${note}. Go on from there.`;
  return { text, events: [], shipped: [] };
}
