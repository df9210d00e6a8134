import type { Prices, Usage } from '@lampson/contracts';
import { budgetTokens, dollars, formatTokens } from '@lampson/rules';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { calls, seats, turns } from '../schema/index.ts';
import type { TurnChange } from '../turns/turn-change.ts';
import { addToMemberDay } from './member-day.ts';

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
  const crowdedOut = await tx
    .update(turns)
    .set({ resumeAt: objective.project.now })
    .where(and(eq(turns.objectiveId, row.objectiveId), sql`status <> 'ended'`, eq(turns.parkedFor, 'reservations')))
    .returning({ id: turns.id });
  objective.stirred ||= crowdedOut.length > 0;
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

function explain(charge: Charge): string {
  if (!('usage' in charge)) return 'interrupted, so charged its reservation';
  const { input, cached, output } = charge.usage;
  const figures = `${formatTokens(input)} in, ${formatTokens(cached)} of them cached, ${formatTokens(output)} out`;
  return charge.basis === 'estimated' ? `estimated: ${figures}` : figures;
}
