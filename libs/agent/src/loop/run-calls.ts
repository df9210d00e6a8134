import { LIMITS, type ToolSpec, type ValidCall } from '@lampson/contracts';
import { runGuardedCall } from '../tools/guard-tools.ts';
import { parseCall } from '../tools/parse-call.ts';
import { isTeamCall, runTeamCalls, type TeamCall } from '../tools/team-tools.ts';
import { stopIfAsked, type Turn } from '../turn.ts';
import { pendingCalls } from './conversation.ts';
import { showCall } from './show-calls.ts';

const TOO_MANY = `ERROR: a reply may hold ${LIMITS.callsPerReply} calls, so this one did not run. Send it again.`;

/** Runs the last reply's calls that have no result yet, in order. */
export async function runCalls(turn: Turn, tools: ToolSpec[]): Promise<void> {
  const { journal } = turn;
  const queue = pendingCalls(journal.steps).map(({ call, id, position }) => ({
    id,
    call: position < LIMITS.callsPerReply ? parseCall(call, tools) : TOO_MANY,
  }));
  const takeWhile = <Kind extends ValidCall | string>(is: (call: ValidCall | string) => call is Kind): Kind[] => {
    const end = queue.findIndex(({ call }) => !is(call));
    return queue
      .splice(0, end === -1 ? queue.length : end)
      .map(({ call }) => call)
      .filter(is);
  };

  for (let next = queue[0]; next; next = queue[0]) {
    stopIfAsked(turn);
    const { call, id } = next;
    const showResults = showCall(turn);
    if (typeof call === 'string') {
      const errors = takeWhile((it) => typeof it === 'string');
      await journal.commit(() => errors.map((text) => ({ kind: 'result', text })));
    } else if (isTeamCall(call)) {
      await runTeamCalls(
        turn,
        takeWhile((it): it is TeamCall => typeof it !== 'string' && isTeamCall(it)),
      );
    } else {
      queue.shift();
      if (journal.state.closed)
        await journal.commit(() => [{ kind: 'result', text: 'NOT RUN: the objective is closed.' }]);
      else await runGuardedCall(turn, call, id);
    }
    showResults();
  }
}
