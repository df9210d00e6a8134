import {
  joined,
  type Model,
  type ModelFailure,
  type ModelOutcome,
  type Reply,
  say,
  type Usage,
  worded,
  type Words,
  wordsIn,
} from '@lampson/contracts';
import { recoveryAfter } from '@lampson/rules';
import { newsText, reachOfPerson } from '../prompt/briefing.ts';
import { isSolo, type TurnContext, turnBudget } from '../turn.ts';
import { callsForFallback, isSwitch, switchTo } from './fallback.ts';
import { afterCut, outputCap } from './output-cap.ts';
import { BYTES_PER_TOKEN, bytesOf, contextBudget, type InputSize } from './window.ts';

/** A request, as the journal stands when it is asked: news may be added between the two. */
export interface Call<Answered> {
  size(): InputSize;
  /** Stored with the reply, so that the next request's size can tell whether its tools have been counted. */
  toolsDigest?: string;
  complete(maxOutput: number, onText: (piece: string) => void): Promise<ModelOutcome<Answered>>;
}

/** The turn goes on, but the same request would fail again. `attempted` is its size with its output cap. */
export interface Unfit {
  failure: ModelFailure;
  attempted: number;
}

/**
 * Every model call of every runner: it is reserved, made, and stored with its charge. Null when the turn's own token
 * limit leaves no room for it, and `again` when the turn has changed to a fallback. `own` is the agent's model.
 */
export async function meteredCall<Answered extends { reply: Reply }>(
  turn: TurnContext,
  own: Model,
  call: Call<Answered>,
): Promise<Answered | Unfit | 'again' | null> {
  const { journal, model, signal } = turn;
  const size = call.size();
  const cap = outputCap(turn, size.estimate);
  const reach = reachOfPerson(turn.caller.agent === turn.chart.lead, isSolo(turn));
  const maxOutput = await journal.beginCall({
    model: model.limits,
    inputBound: size.bound,
    maxOutput: cap,
    turnBudget: turnBudget(turn),
    newsChars: contextBudget(turn).chars,
    renderNews: (news) => newsText(news, contextBudget(turn).chars / 2, reach),
    hasFallback: model.fallback !== undefined,
  });
  if (maxOutput === 'rate-limited') {
    if (model.fallback) await fallBack(turn, model.fallback, say('failures.keyRateLimited'));
    return 'again';
  }
  if (maxOutput === null) return null;

  let offset = 0;
  const outcome = await call.complete(maxOutput, (text) => {
    turn.show({ type: 'text', step: journal.positionOf(), offset, text });
    offset += text.length;
  });
  const input = call.size().estimate;
  if ('failure' in outcome) {
    signal.throwIfAborted();
    const fellBack = await handleFailure(turn, own, outcome);
    return fellBack ? 'again' : { failure: outcome.failure, attempted: input + maxOutput };
  }
  const { reply, usage } = outcome;
  const output = Math.ceil(bytesOf([{ role: 'assistant', reply }]) / BYTES_PER_TOKEN);
  await journal.finishCall(reply, usage, { input, cached: 0, output }, model.limits, call.toolsDigest);
  // A cap that a budget has shrunk is not the model's fault, and that budget stops the turn by itself.
  if (reply.cut && maxOutput === cap) await handleCut(turn, cap, input);
  return outcome;
}

async function handleCut(turn: TurnContext, cap: number, input: number): Promise<void> {
  const { journal } = turn;
  const { notice, problem } = afterCut(turn, cap, input);
  if (notice) await journal.append(() => [notice]);
  if (problem)
    await journal.failCall({ kind: 'bad-request', ...worded({ message: problem }), interrupted: false }, null, {
      next: 'pause',
    });
}

/** True when the turn has changed to a fallback. */
async function handleFailure(
  turn: TurnContext,
  own: Model,
  { failure, usage }: { failure: ModelFailure; usage: Usage | null },
): Promise<boolean> {
  const { journal, model } = turn;
  const { account, prices } = model.limits;
  const { failures } = journal.state;
  if (model.fallback && callsForFallback(failure, failures)) {
    await journal.failCall(failure, usage, { next: 'go-on' }, prices);
    await fallBack(turn, model.fallback, wordsIn(failure, 'message'));
    return true;
  }
  const recovery = recoveryAfter(failure, failures, account);
  const earlier = recovery.next === 'pause' && model !== own ? journal.steps.findLast(isSwitch) : undefined;
  // The person may mend either model, so after the pause the agent's own is tried first.
  if (earlier) await journal.append(() => [switchTo(own, say('failures.triedAgain', { model: own.limits.name }))]);
  const before = earlier ? say('failures.before', { earlier: wordsIn(earlier, 'text') }) : '';
  const message = joined([wordsIn(failure, 'message'), before], '\n');
  await journal.failCall({ ...failure, ...worded({ message }) }, usage, recovery, prices);
  return false;
}

function fallBack({ agent, model, journal }: TurnContext, fallback: Model, cause: Words): Promise<void> {
  const text = say('failures.fallsBack', {
    agent: agent.id,
    fallback: fallback.limits.name,
    model: model.limits.name,
    cause,
  });
  return journal.append((actions) => {
    actions.noteEvents([{ kind: 'notice', ...worded({ text }) }]);
    return [switchTo(fallback, text)];
  });
}
