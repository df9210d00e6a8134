import type { Prices, Usage } from '@lampson/contracts';
import { budgetTokens, dollars, formatTokens } from '@lampson/rules';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { calls, seats, turns } from '../schema/index.ts';
import type { TurnChange } from '../turns/turn-change.ts';
import { addToMemberDay } from './member-day.ts';

const RESUMED_PER_CALL = 2;

export type Charge =
  | { basis: 'reported' | 'estimated'; usage: Usage; prices: Prices | undefined }
  /** Nobody knows what the provider did, so it is charged its reservation. */
  | { basis: 'interrupted' }
  /** The provider turned it away before any work. */
  | { basis: 'refused' };

/** Replaces the turn's reservation, if it has one, with what the call cost. */
export async function settleCall(turn: TurnChange, charge: Charge): Promise<void> {
  const { objective, row } = turn;
  const { tx } = objective;
  const usage = 'usage' in charge ? charge.usage : undefined;
  const cost = 'usage' in charge ? dollars(charge.usage, charge.prices) : null;
  const tokens = usage ? budgetTokens(usage) : 0;
  const charged = {
    reported: tokens,
    estimated: sql`least(reserved, ${tokens})`,
    interrupted: sql`reserved`,
    refused: 0,
  }[charge.basis];
  const [call] = await tx
    .update(calls)
    .set({ ...usage, charged, basis: charge.basis, cost })
    .where(and(eq(calls.turnId, row.id), isNull(calls.charged)))
    .returning();
  if (!call) return;

  const spent = call.charged ?? 0;
  await addToMemberDay(objective, row.agent, call.day, { spent, reserved: -call.reserved });
  await resumeCrowdedOut(objective);
  if (charge.basis === 'refused') return;

  await tx
    .update(seats)
    .set({ spent: sql`${seats.spent} + ${spent}` })
    .where(and(eq(seats.objectiveId, row.objectiveId), eq(seats.agent, row.agent)));
  turn.set({ spent: row.spent + spent });
  objective.set({ spent: objective.row.spent + spent });
  if (cost !== null) objective.set({ cost: (objective.row.cost ?? 0) + cost });
  objective.record(row.agent, 'spend', `${formatTokens(spent)} tokens (${explain(charge)})`, turn.ref);
}

/** One call's room lets in about one more, so the oldest few try. With no call in flight nothing else would wake the rest. */
async function resumeCrowdedOut(objective: ObjectiveChange): Promise<void> {
  const { tx, row } = objective;
  const waiting = await tx
    .select({ id: turns.id })
    .from(turns)
    .where(and(eq(turns.objectiveId, row.id), sql`status <> 'ended'`, eq(turns.parkedFor, 'reservations')))
    .orderBy(turns.id);
  if (waiting.length === 0) return;
  const inFlight = await tx.$count(calls, and(eq(calls.objectiveId, row.id), isNull(calls.charged)));
  const ids = waiting.slice(0, inFlight > 0 ? RESUMED_PER_CALL : undefined).map(({ id }) => id);
  await tx.update(turns).set({ resumeAt: objective.project.now }).where(inArray(turns.id, ids));
  objective.stirred = true;
}

function explain(charge: Charge): string {
  if (!('usage' in charge)) return 'interrupted, so charged its reservation';
  const { input, cached, output } = charge.usage;
  const figures = `${formatTokens(input)} in, ${formatTokens(cached)} of them cached, ${formatTokens(output)} out`;
  return charge.basis === 'estimated' ? `estimated: ${figures}` : figures;
}
