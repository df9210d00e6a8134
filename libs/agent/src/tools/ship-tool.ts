import type {
  ApprovalRequest,
  Checked,
  GuardEvent,
  Shipment,
  Shipped,
  ToolArguments,
  Verdict,
} from '@lampson/contracts';
import { redactOutput } from '@lampson/rules';
import { roomOf } from '../loop/window.ts';
import { atDesk, type Turn } from '../turn.ts';
import { freedText } from './board-tool.ts';
import { verdictText } from './verdict-text.ts';

export interface Done {
  text: string;
  /** What the guard saw, to be recorded together with the call's result. */
  events: GuardEvent[];
  shipped?: boolean;
  /** What the person wrote with their yes. It is in `text` too. */
  note?: string;
  /** It ran outside the member's own copy, by the person's leave. */
  approved?: boolean;
}

const STILL_DENIED =
  'DENIED: the person has refused this very change. Change it or take it back, or close with objective done and `abandon`, or with objective fail.';

/** `unlessDenied`: the request is Lampson's own, and it does not ask the person again about a change that they refused. */
export async function ship(
  turn: Turn,
  request: ToolArguments<'ship'>,
  callId: string,
  { unlessDenied = false } = {},
): Promise<Done> {
  const { guard, journal, seat } = turn;
  const maxChars = roomOf(turn).chars;
  let verdict = journal.verdictOn(callId);
  if (!verdict) {
    const proposal = await guard.propose({ seat, maxChars, request });
    await recordCheck(turn, proposal);
    if (proposal.kind === 'result') return proposal;
    const { shipment, preview: shown } = proposal;
    const preview = { ...shown, check: shown.check && redactOutput(shown.check, turn.secrets) };
    const { events = [] } = proposal;
    if (events.length > 0) await atDesk(turn, (desk) => desk.noteEvents(events));
    if (unlessDenied && (await atDesk(turn, (desk) => desk.wasDenied(preview))))
      return { text: STILL_DENIED, events: [] };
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
  return { text: lines.filter(Boolean).join('\n'), events: [], shipped: true, note };
}

async function recordCheck({ journal, secrets }: Turn, { check }: Checked): Promise<void> {
  if (check) await journal.recordCheck(redactOutput(check, secrets));
}

/** At once, and not with the call's result: what follows an `&&` may take long, or wait for the person again. */
async function recordShipped(turn: Turn, callId: string, shipped: Shipped): Promise<string[]> {
  const { guard, journal, seat } = turn;
  const commits = await journal.awaitedCommits();
  const { project, objective, team } = seat;
  const landed = commits.length > 0 ? (await guard.landed({ project, objective, team, commits })).commits : [];
  const { done, freed } = await journal.recordShipped({ ...shipped, callId, landed });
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

export function refused(verdict: Verdict): Done {
  return { text: verdictText(verdict), events: [] };
}
