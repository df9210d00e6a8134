import type { Prices, Usage } from '@lampson/contracts';
import { budgetTokens, dollars, formatTokens } from '@lampson/rules';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { calls, seats, turns } from '../schema/index.ts';
import { type Slots, statement, updateRow } from '../statement.ts';
import { WAITS_FOR_ROOM } from '../turns/load-turn.ts';
import type { TurnChange } from '../turns/turn-change.ts';
import { addToMemberDay } from './member-day.ts';

const RESUMED_PER_CALL = 2;

export type Charge =
  | { basis: 'reported' | 'estimated'; usage: Usage; prices: Prices | undefined }
  /** Nobody knows what the provider did, so it is charged its reservation. */
  | { basis: 'interrupted' }
  /** The provider turned it away before any work. */
  | { basis: 'refused' };

const chargeSeat = statement((db, $: Slots<{ objectiveId: number; agent: string; spent: number }>) =>
  db
    .update(seats)
    .set({ spent: sql`${seats.spent} + ${$.spent}` })
    .where(and(eq(seats.objectiveId, $.objectiveId), eq(seats.agent, $.agent))),
);

/** Replaces the turn's reservation, if it has one, with what the call cost. */
export async function settleCall(turn: TurnChange, charge: Charge): Promise<void> {
  const { objective, row, call } = turn;
  const { tx, project } = objective;
  if (!call) return;
  turn.call = null;

  const usage = 'usage' in charge ? charge.usage : undefined;
  const cost = costOf(charge, call.reservedCost);
  const tokens = usage ? budgetTokens(usage) : 0;
  const spent = {
    reported: tokens,
    estimated: Math.min(call.reserved, tokens),
    interrupted: call.reserved,
    refused: 0,
  }[charge.basis];
  const { input, cached, output } = usage ?? {};
  project.send(
    updateRow(tx, calls, { id: call.id }, { input, cached, output, charged: spent, basis: charge.basis, cost }),
  );
  addToMemberDay(objective, row.agent, call.day, { spent, reserved: -call.reserved });
  if (turn.crowded) await resumeCrowdedOut(objective);
  if (charge.basis === 'refused') return;

  project.send(chargeSeat(tx, { objectiveId: row.objectiveId, agent: row.agent, spent }));
  turn.set({ spent: row.spent + spent });
  objective.set({ spent: objective.row.spent + spent });
  if (cost !== null) objective.set({ cost: (objective.row.cost ?? 0) + cost });
  objective.record(row.agent, 'spend', `${formatTokens(spent)} tokens (${explain(charge)})`, turn.ref);
}

function costOf(charge: Charge, reserved: number | null): number | null {
  if (!('usage' in charge)) return charge.basis === 'interrupted' ? reserved : null;
  const cost = dollars(charge.usage, charge.prices);
  return charge.basis === 'estimated' && cost !== null ? Math.min(cost, reserved ?? cost) : (cost ?? reserved);
}

/** One call's room lets in about one more, so the oldest few try. With no call in flight nothing else would wake the rest. */
async function resumeCrowdedOut(objective: ObjectiveChange): Promise<void> {
  const { tx, row } = objective;
  const others = await tx.$count(calls, and(eq(calls.objectiveId, row.id), isNull(calls.charged)));
  const waiting = tx
    .select({ id: turns.id })
    .from(turns)
    .where(and(eq(turns.objectiveId, row.id), WAITS_FOR_ROOM))
    .orderBy(turns.id);
  const resumed = others > 0 ? waiting.limit(RESUMED_PER_CALL) : waiting;
  await tx.update(turns).set({ resumeAt: objective.project.now }).where(inArray(turns.id, resumed));
  objective.stirred = true;
}

function explain(charge: Charge): string {
  if (!('usage' in charge)) return 'interrupted, so charged its reservation';
  const { input, cached, output } = charge.usage;
  const figures = `${formatTokens(input)} in, ${formatTokens(cached)} of them cached, ${formatTokens(output)} out`;
  return charge.basis === 'estimated' ? `estimated: ${figures}` : figures;
}
