import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { calls, type ObjectiveRow, objectives, type TurnRow, turns } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';

/** A model call that is reserved and not yet charged. */
export type CallInFlight = Pick<typeof calls.$inferSelect, 'id' | 'day' | 'reserved' | 'reservedCost'>;

export interface LoadedTurn {
  row: TurnRow;
  objective: ObjectiveRow;
  call: CallInFlight | null;
  /** Turns of the objective wait for room in a budget. */
  crowded: boolean;
}

export const WAITS_FOR_ROOM = sql`status <> 'ended' and parked_for = 'reservations'`;

const byId = statement((db, $: Slots<{ id: number }>) =>
  db
    .select({
      row: turns,
      objective: objectives,
      call: { id: calls.id, day: calls.day, reserved: calls.reserved, reservedCost: calls.reservedCost },
      crowded: sql<boolean>`exists (select from turns where objective_id = objectives.id and ${WAITS_FOR_ROOM})`,
    })
    .from(turns)
    .innerJoin(objectives, eq(objectives.id, turns.objectiveId))
    .leftJoin(calls, and(eq(calls.turnId, turns.id), isNull(calls.charged)))
    .where(eq(turns.id, $.id)),
);

export async function loadTurn(db: Database, id: number): Promise<LoadedTurn | undefined> {
  return (await byId(db, { id }))[0];
}
