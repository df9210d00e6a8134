import { LIMITS, type ToolCall, type ValidCall } from '@lampson/contracts';
import { proposeChanges } from '../answers/propose-changes.ts';
import { parseCall } from '../calls/parse-call.ts';
import { nameOf } from '../tools/extension-tools.ts';
import { runGuardedCall } from '../tools/guard-tools.ts';
import { isTeamCall, resultOf, runTeamCalls, type TeamCall } from '../tools/team-tools.ts';
import { askLeave, needsLeave, outsideGrants } from '../tools/tool-grants.ts';
import { MORE_TOOLS, toolsOf } from '../tools/tool-specs.ts';
import { isSolo, stopIfAsked, type Turn } from '../turn.ts';
import { pendingCalls } from './conversation.ts';
import { delegate } from './delegate.ts';
import type { Ending } from './limits.ts';
import { showCall } from './show-calls.ts';

type RunTurn = (turn: Turn) => Promise<Ending>;

const TOO_MANY = `ERROR: a reply may hold ${LIMITS.callsPerReply} calls, so this one did not run. Send it again.`;

/** Runs the last reply's calls that have no result yet, in order. `runTurn` is for a sub-agent. */
export async function runCalls(turn: Turn, runTurn: RunTurn): Promise<void> {
  const { journal } = turn;
  const queue = pendingCalls(journal.steps).map(({ call, id, position }) => ({
    id: journal.threadId + id,
    call: position < LIMITS.callsPerReply ? admit(turn, call) : TOO_MANY,
  }));
  const takeWhile = <Kind extends ValidCall | string>(is: (call: ValidCall | string) => call is Kind): Kind[] => {
    const end = queue.findIndex(({ call }) => !is(call));
    return queue
      .splice(0, end === -1 ? queue.length : end)
      .map(({ call }) => call)
      .filter(is);
  };
  const joinsOthers = (call: ValidCall | string): call is TeamCall =>
    typeof call !== 'string' && isTeamCall(call) && !needsLeave(turn, call.tool) && !finishesAlone(turn, call);

  for (let next = queue[0]; next; next = queue[0]) {
    stopIfAsked(turn);
    const { call, id } = next;
    const showResults = showCall(turn);
    if (typeof call === 'string') {
      await answer(turn, { tool: 'call' }, ...takeWhile((it) => typeof it === 'string'));
    } else if (joinsOthers(call)) {
      await runTeamCalls(turn, takeWhile(joinsOthers));
    } else {
      queue.shift();
      await runAlone(turn, call, id, runTurn);
    }
    showResults();
  }
}

/** The call, or the text that takes the place of its result. */
function admit(turn: Turn, call: ToolCall): ValidCall | string {
  if (call.name === MORE_TOOLS) return 'You now have all of your tools.';
  const parsed = parseCall(call, toolsOf(turn));
  return typeof parsed === 'string' ? parsed : (outsideGrants(turn, nameOf(parsed), parsed.args) ?? parsed);
}

async function runAlone(turn: Turn, call: ValidCall, id: string, runTurn: RunTurn): Promise<void> {
  if (turn.journal.state.closed) return answer(turn, call, 'NOT RUN: the objective is closed.');
  const refusal =
    (needsLeave(turn, nameOf(call)) ? await askLeave(turn, call, id) : null) ??
    (finishesAlone(turn, call) ? await proposeChanges(turn, `${id}s`) : null);
  if (refusal) return answer(turn, call, refusal);
  if (isTeamCall(call)) return runTeamCalls(turn, [call]);
  if (call.tool === 'delegate') return answer(turn, call, await delegate(turn, call.args, id, runTurn));
  return runGuardedCall(turn, call, id);
}

function finishesAlone(turn: Turn, { tool, args }: ValidCall): boolean {
  return isSolo(turn) && tool === 'objective' && args.action === 'done' && !args.abandon;
}

function answer({ journal }: Turn, call: { tool: string; remark?: string }, ...texts: string[]): Promise<void> {
  return journal.commit((desk) => texts.map((text) => resultOf(desk, call, text)));
}
