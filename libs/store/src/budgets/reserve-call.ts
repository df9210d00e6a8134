import { LAMPSON, type TurnSettings } from '@lampson/contracts';
import { type Budget, formatTokens, nextMidnight, reserve } from '@lampson/rules';
import { ask } from '../questions/questions.ts';
import { calls } from '../schema/index.ts';
import { insertRow } from '../statement.ts';
import type { BeforeCall } from '../turns/before-call.ts';
import type { TurnChange } from '../turns/turn-change.ts';
import { addToMemberDay, lockInstallationDay, NOTHING } from './member-day.ts';

export type DaySettings = Pick<TurnSettings, 'timeZone' | 'dailyTokens'>;

interface WorstCase {
  inputBound: number;
  maxOutput: number;
  turnBudget: number;
}

/** How soon a turn looks again when calls of other objectives are in its way. Its own objective's calls resume it. */
const FOREIGN_CALLS_WAIT_MS = 1_000;

/** Gives the call's output cap, or null when it may not be made: the turn is then parked, unless its own budget is out. */
export async function reserveCall(
  turn: TurnChange,
  worst: WorstCase,
  before: BeforeCall,
  settings: DaySettings,
): Promise<number | null> {
  const { objective, row } = turn;
  const { now } = objective.project;
  const { day } = before;
  const budgets = await budgetsOf(turn, worst.turnBudget, before, settings);
  const reservation = reserve(worst.inputBound, worst.maxOutput, budgets);
  switch (reservation.fits) {
    case 'now': {
      const call = {
        turnId: row.id,
        objectiveId: row.objectiveId,
        agent: row.agent,
        day,
        reserved: reservation.tokens,
      };
      objective.project.send(insertRow(objective.tx, calls, call));
      addToMemberDay(objective, row.agent, day, { reserved: reservation.tokens });
      return reservation.maxOutput;
    }
    case 'later': {
      const own = reservation.budget.scope === 'objective';
      turn.park({ parkedFor: 'reservations', resumeAt: own ? null : new Date(Number(now) + FOREIGN_CALLS_WAIT_MS) });
      return null;
    }
    case 'never':
      await askForMore(turn, reservation.budget, reservation.needs, day, settings);
      return null;
  }
}

/** Those that the turn's next call has to fit. */
async function budgetsOf(
  { objective, row }: TurnChange,
  turnBudget: number,
  { day, reserved, memberDay }: BeforeCall,
  { dailyTokens }: DaySettings,
): Promise<Budget[]> {
  const { budgetTokens: cap, spent } = objective.row;
  const dailyCap = objective.chart.dailyCapOf(row.agent);
  const own = memberDay ?? NOTHING;
  const budgets: Budget[] = [{ scope: 'turn', cap: turnBudget, spent: row.spent, reserved: 0 }];
  if (cap > 0) budgets.push({ scope: 'objective', cap, spent, reserved });
  if (dailyCap > 0) budgets.push({ ...own, scope: 'member', cap: dailyCap + own.granted });
  if (dailyTokens > 0) {
    const all = await lockInstallationDay(objective, day);
    budgets.push({ ...all, scope: 'installation', cap: dailyTokens + all.grantedToAll });
  }
  return budgets;
}

async function askForMore(
  turn: TurnChange,
  { scope, cap, spent }: Budget,
  needs: number,
  day: string,
  { timeZone }: DaySettings,
): Promise<void> {
  if (scope === 'turn') return;
  const { objective, row } = turn;
  const tokens = Math.max(cap, needs);
  const facts =
    `${formatTokens(spent)} of ${formatTokens(cap)} tokens are spent, and ${row.agent}'s next call needs room for ` +
    `${formatTokens(needs)}. Approve to add ${formatTokens(tokens)}, or reply with the tokens to add.`;
  if (scope === 'objective') {
    const text = `The objective's budget is used up: ${facts}`;
    await ask(objective, { kind: 'budget', requester: LAMPSON, text, offer: { to: scope, tokens } });
    turn.park({ parkedFor: 'pause' }, 'for more budget');
    return;
  }
  const whose = scope === 'member' ? `${row.agent}'s` : "The installation's";
  const midnight = nextMidnight(objective.project.now, timeZone);
  const waitsFor = await ask(objective, {
    kind: 'daily_budget',
    requester: scope === 'member' ? row.agent : LAMPSON,
    text: `${whose} daily cap is used up: ${facts} Otherwise the work goes on at midnight (${timeZone}).`,
    offer: { to: scope, tokens, day },
    expiresAt: midnight,
  });
  turn.park({ parkedFor: 'question', waitsFor, resumeAt: midnight }, 'for more budget today');
}
