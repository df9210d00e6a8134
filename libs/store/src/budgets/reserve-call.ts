import { LAMPSON, type TurnSettings } from '@lampson/contracts';
import { type Budget, budgetDay, formatTokens, nextMidnight, reserve } from '@lampson/rules';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { only } from '../database.ts';
import { ask } from '../questions/questions.ts';
import { calls } from '../schema/index.ts';
import { insertRow, type Slots, statement } from '../statement.ts';
import type { TurnChange } from '../turns/turn-change.ts';
import { addToMemberDay, lockInstallationDay, memberDay } from './member-day.ts';

export type DaySettings = Pick<TurnSettings, 'timeZone' | 'dailyTokens'>;

export interface WorstCase {
  inputBound: number;
  maxOutput: number;
}

/** How soon a turn looks again when calls of other objectives are in its way. Its own objective's calls resume it. */
const FOREIGN_CALLS_WAIT_MS = 1_000;

const reservedFor = statement((db, $: Slots<{ id: number }>) =>
  db
    .select({ reserved: sql`coalesce(sum(reserved), 0)`.mapWith(Number) })
    .from(calls)
    .where(and(eq(calls.objectiveId, $.id), isNull(calls.charged))),
);

/** Gives the call's output cap, or null when it may not be made: the turn is then parked, unless its own budget is out. */
export async function reserveCall(
  turn: TurnChange,
  worst: WorstCase,
  budgets: Budget[],
  settings: DaySettings,
): Promise<number | null> {
  const { objective, row } = turn;
  const { now } = objective.project;
  const day = budgetDay(now, settings.timeZone);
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
export async function budgetsOf(turn: TurnChange, turnBudget: number, settings: DaySettings): Promise<Budget[]> {
  const { objective, row } = turn;
  const day = budgetDay(objective.project.now, settings.timeZone);
  const { budgetTokens: cap, spent } = objective.row;
  const dailyCap = objective.chart.dailyCapOf(row.agent);
  const [inFlight, own, all] = await Promise.all([
    cap > 0 ? reservedFor(objective.tx, objective.row) : null,
    dailyCap > 0 ? memberDay(objective, row.agent, day) : null,
    settings.dailyTokens > 0 ? lockInstallationDay(objective, day) : null,
  ]);
  const budgets: Budget[] = [{ scope: 'turn', cap: turnBudget, spent: row.spent, reserved: 0 }];
  if (inFlight) budgets.push({ scope: 'objective', cap, spent, ...only(inFlight) });
  if (own) budgets.push({ ...own, scope: 'member', cap: dailyCap + own.granted });
  if (all) budgets.push({ ...all, scope: 'installation', cap: settings.dailyTokens + all.grantedToAll });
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
