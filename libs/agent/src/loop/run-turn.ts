import type { Step } from '@lampson/contracts';
import { refusalText } from '@lampson/rules';
import { unlandedWork } from '../tools/team-tools.ts';
import { toolsOf } from '../tools/tool-specs.ts';
import { isSolo, type Turn } from '../turn.ts';
import { callModel } from './call-model.ts';
import { isCutShort } from './conversation.ts';
import { cutEnding, type Ending, limitReached } from './limits.ts';
import { runCalls } from './run-calls.ts';

/**
 * Takes a briefed turn from wherever its journal stands to its end. Nothing is held here between steps, so a new turn
 * and one that resumes after a crash, an approval or a pause are the same case.
 */
export async function runTurn(turn: Turn): Promise<Ending> {
  const { journal } = turn;
  const tools = toolsOf(turn);
  for (;;) {
    await runCalls(turn, tools, runTurn);
    if (journal.state.closed) return { as: 'closed', note: '' };
    const answer = answerOf(journal.steps);
    if (answer !== null && (await accept(turn, answer))) return { as: 'answered', note: answer };
    const limit = limitReached(turn);
    if (limit) return limit;
    if (!(await callModel(turn, tools))) return cutEnding('it reached the token limit', journal.steps);
  }
}

function answerOf(steps: readonly Step[]): string | null {
  const last = steps.at(-1);
  return last?.kind === 'reply' && last.reply.calls.length === 0 && !isCutShort(last.reply) ? last.reply.text : null;
}

/** A member's answer ends its turn. A solo agent's also closes the objective, and is sent back once if work is left. */
async function accept(turn: Turn, answer: string): Promise<boolean> {
  const { journal } = turn;
  if (!isSolo(turn) || turn.parent || answer.trim() === '') return true;
  const toldBefore = journal.steps.some((step) => step.kind === 'notice' && step.about === 'not-done');
  const unlanded = await unlandedWork(turn);
  await journal.commit(async (desk) => {
    if (await desk.expectsNews()) return [];
    const refusal = await desk.finish({ status: 'done', result: answer, unlanded });
    return refusal && !toldBefore ? [{ kind: 'notice', about: 'not-done', text: refusalText(refusal) }] : [];
  });
  return answerOf(journal.steps) !== null;
}
