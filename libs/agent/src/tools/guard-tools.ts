import type {
  ApprovalRequest,
  Checked,
  GuardEvent,
  Shipment,
  Shipped,
  ToolArguments,
  ValidCall,
  Verdict,
  WorkCall,
} from '@lampson/contracts';
import { redact, redactOutput } from '@lampson/rules';
import { roomOf } from '../loop/window.ts';
import type { Turn } from '../turn.ts';
import { freedText } from './board-tool.ts';
import { nameOf } from './extension-tools.ts';
import { resultOf } from './team-tools.ts';
import { verdictText } from './verdict-text.ts';

type GuardedCall = WorkCall | ValidCall<'ship' | 'fetch' | 'skill'>;

interface Done {
  text: string;
  /** What the guard saw, to be recorded together with the call's result. */
  events: GuardEvent[];
  shipped?: boolean;
}

/**
 * Runs a call through git-guard, asking the person where the guard says so. After a park or a crash the call starts
 * over here: the journal repeats the verdicts, and the guard repeats the results, under the same ids.
 */
export async function runGuardedCall(turn: Turn, call: GuardedCall, callId: string): Promise<void> {
  const { text, events } = await throughGuard(turn, call, callId);
  await turn.journal.commit((desk) => {
    desk.noteEvents(events);
    return [resultOf(desk, nameOf(call), redact(text, turn.secrets))];
  });
}

function throughGuard(turn: Turn, call: GuardedCall, callId: string): Promise<Done> {
  const { guard, seat } = turn;
  const maxChars = roomOf(turn).chars;
  switch (call.tool) {
    case 'ship':
      return ship(turn, call.args, callId);
    case 'fetch':
      return guard.fetch({ seat, maxChars, args: call.args });
    case 'skill':
      return guard.skill({ project: seat.project, maxChars, args: call.args });
    default:
      return work(turn, call, callId);
  }
}

async function work(turn: Turn, call: WorkCall, callId: string): Promise<Done> {
  const { guard, journal, seat } = turn;
  const earlier = journal.verdictOn(callId);
  if (earlier && earlier.status !== 'approved') return refused(earlier);
  const request = { seat, callId, call, maxChars: roomOf(turn).chars };
  // A member with a copy of its own asks for the person's each time, so that what a standing approval covers is recorded.
  const standing = journal.state.standingApproval && turn.layout === 'shared' ? 'standing' : 'none';
  let outcome = await guard.work({ ...request, leave: earlier ? 'granted' : standing });
  if (outcome.kind === 'ask' && !earlier) {
    const { scope, summary, preview } = outcome;
    const kind = call.tool === 'call_tool' ? 'tool' : 'command';
    await journal.requestApproval({ callId, kind, scope, summary, preview, shipment: null });
    outcome = await guard.work({ ...request, leave: 'granted' });
  }
  if (outcome.kind === 'ask') throw new Error('The guard asked again about a call that the person approved');
  if (outcome.kind === 'result') return outcome;

  const first = await ship(turn, outcome.request, `${callId}s`);
  if (!first.shipped || outcome.remainder === null || call.tool !== 'bash') return first;
  const rest = await work(turn, { tool: 'bash', args: { ...call.args, command: outcome.remainder } }, `${callId}r`);
  return { text: `${first.text}\n${rest.text}`, events: rest.events };
}

async function ship(turn: Turn, request: ToolArguments<'ship'>, callId: string): Promise<Done> {
  const { guard, journal, seat } = turn;
  const maxChars = roomOf(turn).chars;
  let verdict = journal.verdictOn(callId);
  if (!verdict) {
    const proposal = await guard.propose({ seat, maxChars, request });
    await recordCheck(turn, proposal);
    if (proposal.kind === 'result') return proposal;
    const { shipment, preview: shown } = proposal;
    const preview = { ...shown, check: shown.check && redactOutput(shown.check, turn.secrets) };
    const scope = shipment.action === 'push' ? 'call' : 'objective';
    const summary = summaryOf(seat.agent, shipment, preview);
    verdict = await journal.requestApproval({ callId, kind: shipment.action, scope, summary, preview, shipment });
  }
  const { shipment, note } = verdict;
  if (verdict.status !== 'approved' || !shipment) return refused(verdict);
  const outcome = await guard.ship({ seat, callId, maxChars, shipment });
  await recordCheck(turn, outcome);
  if (outcome.kind === 'result') return outcome;
  const lines = [outcome.text, note && `The person adds: ${note}`, ...(await recordShipped(turn, callId, outcome))];
  return { text: lines.filter(Boolean).join('\n'), events: [], shipped: true };
}

async function recordCheck({ journal, secrets }: Turn, { check }: Checked): Promise<void> {
  if (check) await journal.recordCheck(redactOutput(check, secrets));
}

/** At once, and not with the call's result: what follows an `&&` may take long, or wait for the person again. */
async function recordShipped(
  turn: Turn,
  callId: string,
  { summary, commit, events, pullRequest }: Shipped,
): Promise<string[]> {
  const { guard, journal, seat } = turn;
  const commits = await journal.awaitedCommits();
  const { project, objective, team } = seat;
  const landed = commits.length > 0 ? (await guard.landed({ project, objective, team, commits })).commits : [];
  const { done, freed } = await journal.recordShipped({ callId, summary, commit, events, landed, pullRequest });
  return [...done.map(({ id }) => `#${id} is done.`), freedText(freed, seat.agent)];
}

function summaryOf(agent: string, shipment: Shipment, { branch, into }: ApprovalRequest['preview']): string {
  switch (shipment.action) {
    case 'merge':
      return `${agent} asks to merge ${branch} into ${into}.`;
    case 'tag':
      return `${agent} asks to tag ${shipment.commit.slice(0, 12)} as ${shipment.name}.`;
    case 'push': {
      const { commit, pullRequest: request } = shipment;
      const then = request ? `, for a pull request into ${request.base}` : '';
      return `${agent} asks to push ${commit.slice(0, 12)} to ${into}${then}.`;
    }
  }
}

function refused(verdict: Verdict): Done {
  return { text: verdictText(verdict), events: [] };
}
