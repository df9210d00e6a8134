import { answerOf, takeAnswer } from '../answers/take-answer.ts';
import { toolsOf } from '../tools/tool-specs.ts';
import type { TurnContext } from '../turn.ts';
import { callModel } from './call-model.ts';
import { requestedEnding } from './end-turn.ts';
import { currentModel } from './fallback.ts';
import { type Ending, limitReached, outOfTokens } from './limits.ts';
import { runCalls } from './run-calls.ts';

/**
 * Takes a briefed turn from wherever its journal stands to its end. Nothing is held here between steps, so a new turn
 * and one that resumes after a crash, an approval or a pause are the same case.
 */
export async function runTurn(briefed: TurnContext): Promise<Ending> {
  const { journal } = briefed;
  for (;;) {
    const turn = { ...briefed, model: currentModel(briefed.model, journal.steps) };
    await runCalls(turn, runTurn);
    const ending = await dueEnding(turn, answerOf(journal.steps));
    if (ending) return ending;
    if (!(await callModel(turn, toolsOf(turn), briefed.model))) return outOfTokens(journal.steps);
  }
}

/** How the turn ends now that every call has its result, or null when it goes on. `answer` is a last reply with no call. */
export async function dueEnding(turn: TurnContext, answer: string | null): Promise<Ending | null> {
  if (turn.journal.state.closed) return { as: 'closed', note: '' };
  return (await (answer === null ? requestedEnding(turn) : takeAnswer(turn, answer))) ?? limitReached(turn);
}
