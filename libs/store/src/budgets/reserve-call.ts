import { LAMPSON, type TurnSettings } from '@lampson/contracts';
import { type Budget, budgetDay, formatTokens, nextMidnight, reserve } from '@lampson/rules';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { only } from '../database.ts';
import { ask } from '../questions/questions.ts';
import { calls } from '../schema/index.ts';
import type { TurnChange } from '../turns/turn-change.ts';
import { addToMemberDay, lockInstallationDay, memberDay } from './member-day.ts';

export type DaySettings = Pick<TurnSettings, 'timeZone' | 'dailyTokens'>;

export interface WorstCase {
  inputBound: number;
  maxOutput: number;
  turnBudget: number;
}

/** How soon a turn looks again when calls of other objectives are in its way. Its own objective's calls resume it. */
const FOREIGN_CALLS_WAIT_MS = 1_000;

/** Gives the call's output cap, or null when it may not be made: the turn is then parked, unless its own budget is out. */
export async function reserveCall(turn: TurnChange, worst: WorstCase, settings: DaySettings): Promise<number | null> {
  const { objective, row } = turn;
  const { now } = objective.project;
  const day = budgetDay(now, settings.timeZone);
  const reservation = reserve(worst.inputBound, worst.maxOutput, await budgetsOf(turn, worst, day, settings));
  switch (reservation.fits) {
    case 'now':
      await objective.tx
        .insert(calls)
        .values({ turnId: row.id, objectiveId: row.objectiveId, agent: row.agent, day, reserved: reservation.tokens });
      await addToMemberDay(objective, row.agent, day, { reserved: reservation.tokens });
      return reservation.maxOutput;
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

async function budgetsOf(turn: TurnChange, worst: WorstCase, day: string, settings: DaySettings): Promise<Budget[]> {
  const { objective, row } = turn;
  const budgets: Budget[] = [{ scope: 'turn', cap: worst.turnBudget, spent: row.spent, reserved: 0 }];
  const { budgetTokens: cap, spent } = objective.row;
  if (cap > 0) {
    const inFlight = await objective.tx
      .select({ reserved: sql`coalesce(sum(reserved), 0)`.mapWith(Number) })
      .from(calls)
      .where(and(eq(calls.objectiveId, row.objectiveId), isNull(calls.charged)));
    budgets.push({ scope: 'objective', cap, spent, ...only(inFlight) });
  }
  const dailyCap = objective.chart.dailyCapOf(row.agent);
  if (dailyCap > 0) {
    const today = await memberDay(objective, row.agent, day);
    budgets.push({ ...today, scope: 'member', cap: dailyCap + today.granted });
  }
  if (settings.dailyTokens > 0) {
    const today = await lockInstallationDay(objective, day);
    budgets.push({ ...today, scope: 'installation', cap: settings.dailyTokens + today.grantedToAll });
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
