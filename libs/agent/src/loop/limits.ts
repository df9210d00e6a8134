import { inEnglish, type Step, type Trouble, type TurnEnd } from '@lampson/contracts';
import { budgetTokens, MIN_OUTPUT, TROUBLES } from '@lampson/rules';
import { lastLines } from '../text.ts';
import { briefingOf, isSolo, type TurnContext, turnBudget } from '../turn.ts';
import { exchangeLine } from './compaction.ts';
import { exchangesByReply, newsOf, repliesOf } from './conversation.ts';
import { repeatsOf } from './repeats.ts';

const WARNING_STEPS = 3;
const REPEATS = { warn: 3, end: 5 };

export interface Ending {
  as: TurnEnd;
  note: string;
  lastCalls?: string;
  trouble?: Trouble;
}

/** The ending that a limit forces before the next model call, if any. */
export function limitReached({ journal: { steps }, maxSteps }: TurnContext): Ending | null {
  if (repeatsOf(steps) >= REPEATS.end) {
    const last = exchangesByReply(steps).at(-1)?.at(-1);
    return troubledEnding({ kind: 'repeating', said: last ? exchangeLine(last).slice('- '.length) : '' }, steps);
  }
  return repliesOf(steps).length >= maxSteps ? cutEnding('it reached the step limit', steps) : null;
}

export function outOfTokens(steps: readonly Step[]): Ending {
  return cutEnding('it reached the token limit', steps);
}

export function cutEnding(why: string, steps: readonly Step[]): Ending {
  return { as: 'cut', ...stopped(why, steps) };
}

/** The model would go on making the same mistake. */
export function troubledEnding(trouble: Trouble, steps: readonly Step[]): Ending {
  return { as: 'repeating', trouble, ...stopped(`it ${inEnglish(TROUBLES[trouble.kind])}`, steps) };
}

/** A turn that is stopped writes no note, so the next one reads what this one was told and what it did last. */
function stopped(why: string, steps: readonly Step[]): Omit<Ending, 'as'> {
  const calls = lastLines(exchangesByReply(steps).flat().map(exchangeLine), 2_500, (left) => `(${left} earlier calls)`);
  const told = briefingOf(steps)?.told;
  return {
    note: [told, ...newsOf(steps)].filter(Boolean).join('\n'),
    lastCalls: [`It was stopped because ${why}.`, ...calls].join('\n'),
  };
}

/** Adds the warnings that the next request should carry and that the journal does not hold yet. */
export async function warnOfLimits(turn: TurnContext, inputBound: number): Promise<void> {
  const due = warningsDue(turn, inputBound + MIN_OUTPUT);
  if (due.length > 0) await turn.journal.append(() => due);
}

function warningsDue(turn: TurnContext, reservation: number): Step[] {
  const { steps, state } = turn.journal;
  const sinceReply = steps.slice(steps.findLastIndex(({ kind }) => kind === 'reply') + 1);
  const warned = (about: string, among: readonly Step[]): boolean =>
    among.some((step) => step.kind === 'notice' && step.about === about);
  const due: Step[] = [];
  if (repeatsOf(steps) >= REPEATS.warn && !warned('repeat', sinceReply)) {
    const text = 'Warning: you repeated the same call with the same result. Do something else, or your turn is ended.';
    due.push({ kind: 'notice', about: 'repeat', text });
  }
  const stepsLeft = turn.maxSteps - repliesOf(steps).length;
  const last = steps.findLast((step) => step.kind === 'reply');
  const stepCost = last?.usage ? budgetTokens(last.usage) : 0;
  const tokensLow = state.spent + WARNING_STEPS * stepCost + reservation > turnBudget(turn);
  if (last && (stepsLeft <= WARNING_STEPS || tokensLow) && !warned('limit', steps)) {
    const left = Math.min(stepsLeft, WARNING_STEPS);
    const advice = isSolo(turn)
      ? 'Finish the step in hand, and save your work.'
      : "Commit what you have, and put where you stand in the task's notes.";
    const text = `Warning: this turn has about ${left} steps left before its limit. ${advice}`;
    due.push({ kind: 'notice', about: 'limit', text });
  }
  return due;
}
