import type { ModelFailure, Step, ToolSpec } from '@lampson/contracts';
import { MIN_OUTPUT, setbackAfter } from '@lampson/rules';
import { newsText } from '../prompt/briefing.ts';
import { stopIfAsked, type Turn, turnBudget } from '../turn.ts';
import { compact } from './compaction.ts';
import { conversationOf, repliesOf } from './conversation.ts';
import { warningsDue } from './limits.ts';
import { BYTES_PER_TOKEN, bytesOf, inputSize, roomOf } from './window.ts';

/** The share of the window that a request and its reply may fill. The rest is for the error of the estimate. */
const USABLE = 0.9;

/** One attempt at the turn's next reply. False when the turn's own token limit leaves no room for it. */
export function callModel(turn: Turn, tools: ToolSpec[]): Promise<boolean> {
  // The slot comes before the reservation, so that a pause or mail during the wait for it still counts.
  return turn.model.inSlot(turn.signal, () => attempt(turn, tools), turn.seat.project);
}

async function attempt(turn: Turn, tools: ToolSpec[]): Promise<boolean> {
  const { journal, model, signal } = turn;
  stopIfAsked(turn);
  await prepare(turn, tools);
  const size = inputSize(journal.steps, tools);
  const maxOutput = await journal.beginCall({
    model: model.limits,
    inputBound: size.bound,
    maxOutput: outputCap(turn, size.estimate),
    turnBudget: turnBudget(turn),
    newsChars: roomOf(turn).chars,
    renderNews: newsText,
  });
  if (maxOutput === null) return false;

  let offset = 0;
  const outcome = await model.complete(
    { messages: conversationOf(journal.steps), tools, maxOutput },
    signal,
    (text) => {
      turn.show({ type: 'text', step: journal.positionOf(), offset, text });
      offset += text.length;
    },
  );
  const { prices } = model.limits;
  const input = inputSize(journal.steps, tools).estimate;
  if ('reply' in outcome) {
    const { reply, usage } = outcome;
    const output = Math.ceil(bytesOf([{ role: 'assistant', reply }]) / BYTES_PER_TOKEN);
    await journal.finishCall(reply, usage, { input, cached: 0, output }, prices);
    return true;
  }
  signal.throwIfAborted();
  const { failure, usage } = outcome;
  await journal.failCall(failure, usage, setbackAfter(failure, journal.state.failures, model.limits.account), prices);
  await journal.commit(() => remedy(turn, failure, input + maxOutput));
  return true;
}

/** Compacts a conversation that is near the window, and adds the warnings that are due. */
async function prepare(turn: Turn, tools: ToolSpec[]): Promise<void> {
  const { journal, model } = turn;
  const room = roomOf(turn);
  const { bound, estimate } = inputSize(journal.steps, tools);
  const crowded = estimate + Math.min(model.limits.maxOutput, room.window / 8) > room.window * USABLE;
  const shrinkable = journal.steps.findLast(({ kind }) => kind === 'reply' || kind === 'compaction')?.kind === 'reply';
  const added = [
    ...(crowded && shrinkable ? [compact(journal.steps, room)] : []),
    ...warningsDue(turn, bound + MIN_OUTPUT),
  ];
  if (added.length > 0) await journal.commit(() => added);
}

/** After a reply that the cap cut, the next gets more room. */
function outputCap(turn: Turn, input: number): number {
  const { maxOutput, outputCeiling } = turn.model.limits;
  const wanted = repliesOf(turn.journal.steps).at(-1)?.cut ? Math.max(maxOutput, outputCeiling) : maxOutput;
  return Math.min(wanted, Math.max(MIN_OUTPUT, Math.floor(roomOf(turn).window * USABLE) - input));
}

/** What changes the next request after a failure that the same request would meet again. */
function remedy(turn: Turn, failure: ModelFailure, attempted: number): Step[] {
  if (failure.kind === 'invalid-call') {
    const text = `ERROR: your last tool call was not valid, so it did not run. Send it again. ${failure.message}`;
    return [{ kind: 'notice', about: 'invalid-call', text }];
  }
  const room = roomOf(turn);
  const window = Math.floor(Math.min(failure.contextWindow ?? attempted * 0.75, room.window * USABLE));
  return [{ ...compact(turn.journal.steps, { ...room, window }), window }];
}
