import { and, eq, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { type TurnRow, turns } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';

const liveIn = statement((db, $: Slots<{ id: number }>) =>
  db
    .select()
    .from(turns)
    .where(and(eq(turns.objectiveId, $.id), sql`status <> 'ended'`))
    .orderBy(turns.id),
);

/** Those that are queued, running or parked, oldest first. */
export function liveTurns({ tx, row }: Pick<ObjectiveChange, 'tx' | 'row'>): Promise<TurnRow[]> {
  return liveIn(tx, row);
}
