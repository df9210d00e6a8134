import {
  type ApprovalRequest,
  type Checked,
  denied,
  type GuardEvent,
  joined,
  mapText,
  type MergeShipment,
  objectiveRef,
  ok,
  type Preview,
  say,
  type Shipment,
  type StoredOutcome,
  type ToolArguments,
  type ToolResult,
  type Verdict,
  withNotes,
  type Words,
} from '@lampson/contracts';
import { bothEnds, redactOutput } from '@lampson/rules';
import { contextBudget } from '../loop/window.ts';
import type { TurnContext } from '../turn.ts';
import { withFreed } from './board-tool.ts';
import { verdictResult } from './verdict-result.ts';

export interface Done {
  result: ToolResult;
  /** What the guard saw, to be recorded together with the call's result. */
  events: GuardEvent[];
  shipped?: boolean;
  /** What the person wrote with their yes. It is in the result too. */
  note?: string;
  /** It ran outside the member's own copy, with the person's approval. */
  approved?: boolean;
}

const STILL_DENIED = denied(
  '',
  'They have refused this very change. Change it or take it back, or close with objective done and `abandon`, or with objective fail.',
);

/** Format 1 kept no outcome. Its turn comes back to a finished shipment only if that landed, and a command followed. */
const CARRIED_OUT: StoredOutcome = { landed: true, reason: '', result: ok('It was carried out.') };

interface ShipOptions {
  /** The request is Lampson's own, and it does not ask the person again about a change that they refused. */
  unlessDenied?: boolean;
  /** No earlier approval covers it. */
  alwaysAsk?: boolean;
}

/** Proposes a merge, tag or push, and parks the turn until it has an outcome. A job of the store's carries it out. */
export async function ship(
  turn: TurnContext,
  request: ToolArguments<'ship'>,
  callId: string,
  options: ShipOptions = {},
): Promise<Done> {
  const { journal } = turn;
  let id = callId;
  for (let anew = 1; journal.verdictOn(id)?.outcome?.stale; anew++) id = `${callId}.${anew}`;
  const verdict = journal.verdictOn(id);
  if (!verdict) return propose(turn, request, id, options);
  if (verdict.status !== 'approved') return notApproved(verdict);

  const { note } = verdict;
  const { landed, result, done = [], freed = [] } = verdict.outcome ?? CARRIED_OUT;
  const lines = [note && `The person adds: ${note}`, ...done.map((task) => `#${task} is done.`)];
  const fitted = mapText(result, (text) => bothEnds(text, contextBudget(turn).chars));
  const told = withNotes({ ...fitted, mustRead: note ? true : undefined }, ...lines);
  return {
    result: withFreed(told, freed, turn.caller.agent, contextBudget(turn).chars),
    events: [],
    shipped: landed,
    note,
  };
}

/** Gives why the person need not be asked. Otherwise the turn parks. */
async function propose(
  turn: TurnContext,
  request: ToolArguments<'ship'>,
  callId: string,
  { unlessDenied, alwaysAsk }: ShipOptions,
): Promise<Done> {
  const { guard, journal, caller } = turn;
  const proposal = await guard.propose({ caller, maxChars: contextBudget(turn).chars, request });
  await recordCheck(turn, proposal);
  if (proposal.kind === 'result') return proposal;
  const { shipment, preview: shown, events = [], sharedWith = [] } = proposal;
  const preview = { ...shown, check: shown.check && redactOutput(shown.check, turn.secrets) };
  if (events.length > 0) await journal.act((actions) => actions.noteEvents(events));
  if (unlessDenied && (await journal.act((actions) => actions.wasDenied(preview))))
    return { result: STILL_DENIED, events: [] };
  const others = sharedWith.map((number) => objectiveRef(number)).join(', ');
  const scope = shipment.action === 'push' || others || alwaysAsk ? 'call' : 'objective';
  const asks = summaryOf(caller.agent, shipment, preview);
  const summary = others ? joined([asks, say('approvals.mayHoldOthers', { others })], ' ') : asks;
  // The message of Lampson's own request is the objective's first line, which no member wrote.
  const said = unlessDenied ? '' : request.message;
  const review = shipment.action === 'merge' && (await reviewOf(turn, shipment, preview, said));
  await journal.requestApproval({ callId, kind: shipment.action, scope, summary, preview, shipment, ...review });
  throw new Error('A turn that waits for a shipment was not parked');
}

/** What the person reads beside the evidence: the members' reasons, and what has changed since they sent it back. */
async function reviewOf(
  { guard, journal, caller }: TurnContext,
  shipment: MergeShipment,
  { commits }: Preview,
  message = '',
): Promise<Pick<ApprovalRequest, 'reasons' | 'lastLook'>> {
  const { reports, denied: last } = await journal.act((actions) => actions.mergeBackground(shipment, commits));
  const reasons = { message: message.trim(), reports };
  if (!last) return { reasons };
  const since = await guard.changesSince({ ...caller, shipment, earlier: last.shipment, comments: last.comments });
  return { reasons, lastLook: { approval: last.approval, note: last.note, ...since } };
}

async function recordCheck({ journal, secrets }: TurnContext, { check }: Checked): Promise<void> {
  if (check) await journal.recordCheck(redactOutput(check, secrets));
}

function summaryOf(agent: string, shipment: Shipment, { branch, into }: ApprovalRequest['preview']): Words {
  switch (shipment.action) {
    case 'merge':
      return say('approvals.asksMerge', { agent, branch, into });
    case 'tag':
      return say('approvals.asksTag', { agent, commit: shipment.commit.slice(0, 12), name: shipment.name });
    case 'push': {
      const { commit, pullRequest: request } = shipment;
      const purpose = request ? say('approvals.forPullRequest', { base: request.base }) : '';
      return say('approvals.asksPush', { agent, commit: commit.slice(0, 12), into, purpose });
    }
  }
}

export function notApproved(verdict: Verdict): Done {
  return { result: verdictResult(verdict), events: [] };
}
