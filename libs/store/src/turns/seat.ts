import { and, eq } from 'drizzle-orm';
import { only } from '../database.ts';
import { seats } from '../schema/index.ts';
import { type Slots, statement, updateRow } from '../statement.ts';
import type { TurnChange } from './turn-change.ts';

type SeatRow = typeof seats.$inferSelect;

const seatOf = statement((db, $: Slots<{ objectiveId: number; agent: string }>) =>
  db
    .select()
    .from(seats)
    .where(and(eq(seats.objectiveId, $.objectiveId), eq(seats.agent, $.agent))),
);

export async function loadSeat({ objective, row }: TurnChange): Promise<SeatRow> {
  return only(await seatOf(objective.tx, row));
}

export function updateSeat({ objective, row: { objectiveId, agent } }: TurnChange, fields: Partial<SeatRow>): void {
  objective.project.send(updateRow(objective.tx, seats, { objectiveId, agent }, fields));
}
