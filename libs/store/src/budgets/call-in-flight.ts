import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { calls, turns } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';

/** A model call that is reserved and not yet charged. */
export interface CallInFlight {
  id: number;
  day: string;
  reserved: number;
  /** Other turns of the objective wait for room in a budget. */
  crowded: boolean;
}

export const WAITS_FOR_ROOM: SQL = sql`status <> 'ended' and parked_for = 'reservations'`;

const ofTurn = statement((db, $: Slots<{ id: number }>) =>
  db
    .select({
      id: calls.id,
      day: calls.day,
      reserved: calls.reserved,
      crowded: sql<boolean>`exists (select from ${turns} where objective_id = calls.objective_id and ${WAITS_FOR_ROOM})`,
    })
    .from(calls)
    .where(and(eq(calls.turnId, $.id), isNull(calls.charged))),
);

export async function callInFlight(tx: Database, turn: { id: number }): Promise<CallInFlight | undefined> {
  return (await ofTurn(tx, turn))[0];
}
