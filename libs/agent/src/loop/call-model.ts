import type { Model, ModelFailure, Step, ToolSpec } from '@lampson/contracts';
import { recoverCalls } from '../calls/recover-calls.ts';
import { briefingOf, stopIfAsked, type TurnContext } from '../turn.ts';
import { compact } from './compaction.ts';
import { conversationOf } from './conversation.ts';
import { warnOfLimits } from './limits.ts';
import { meteredCall } from './metered-call.ts';
import { contextBudget, digestOf, inputSize, USABLE } from './window.ts';

/**
 * One attempt at the turn's next reply. False when the turn's own token limit leaves no room for it. `own` is the
 * agent's model, for which the turn's may be a fallback.
 */
export function callModel(turn: TurnContext, tools: ToolSpec[], own: Model): Promise<boolean> {
  // The slot comes before the reservation, so that a pause or mail during the wait for it still counts.
  return turn.model.inSlot(turn.signal, () => attempt(turn, tools, own), turn.caller.project);
}

async function attempt(turn: TurnContext, tools: ToolSpec[], own: Model): Promise<boolean> {
  const { journal, model, signal } = turn;
  stopIfAsked(turn);
  await prepare(turn, tools);
  const outcome = await meteredCall(turn, own, {
    size: () => inputSize(journal.steps, tools, model.limits),
    toolsDigest: digestOf(tools),
    async complete(maxOutput, onText) {
      const got = await model.complete({ messages: conversationOf(journal.steps), tools, maxOutput }, signal, onText);
      if ('failure' in got) return got;
      return { ...got, reply: recoverCalls(got.reply, journal.positionOf(), briefingOf(journal.steps)) };
    },
  });
  if (outcome === null) return false;
  if (outcome !== 'again' && 'failure' in outcome)
    await journal.append(() => remedy(turn, outcome.failure, outcome.attempted));
  return true;
}

/** Compacts a conversation that is near the window, and adds the warnings that are due. */
async function prepare(turn: TurnContext, tools: ToolSpec[]): Promise<void> {
  const { journal, model } = turn;
  const context = contextBudget(turn);
  const { bound, estimate } = inputSize(journal.steps, tools, model.limits);
  const crowded = estimate + Math.min(model.limits.maxOutput, context.window / 8) > context.window * USABLE;
  const shrinkable = journal.steps.findLast(({ kind }) => kind === 'reply' || kind === 'compaction')?.kind === 'reply';
  if (crowded && shrinkable) await journal.append(() => [compact(journal.steps, context)]);
  await warnOfLimits(turn, bound);
}

/** What changes the next request after a failure that the same request would meet again. */
function remedy(turn: TurnContext, failure: ModelFailure, attempted: number): Step[] {
  if (failure.kind === 'invalid-call') return [invalidCallNotice(failure)];
  const context = contextBudget(turn);
  const window = Math.floor(Math.min(failure.contextWindow ?? attempted * 0.75, context.window * USABLE));
  return [{ ...compact(turn.journal.steps, { ...context, window }), window }];
}

export function invalidCallNotice({ message }: ModelFailure): Step {
  const text = `ERROR: your last tool call was not valid, so it did not run. Send it again. ${message}`;
  return { kind: 'notice', about: 'invalid-call', text };
}
