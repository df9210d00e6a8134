import type { MemberTrouble } from '@lampson/rules';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { only } from '../database.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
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

/** Of the members whose last turn got nothing done, the latest first. */
export async function loadTroubles({ tx, row }: ObjectiveChange): Promise<MemberTrouble[]> {
  const troubled = await tx
    .select({ agent: seats.agent, trouble: seats.trouble })
    .from(seats)
    .where(and(eq(seats.objectiveId, row.id), isNotNull(seats.trouble)))
    .orderBy(desc(seats.lastTurnAt));
  return troubled.flatMap(({ agent, trouble }) => (trouble ? { agent, ...trouble } : []));
}

export function updateSeat({ objective, row: { objectiveId, agent } }: TurnChange, fields: Partial<SeatRow>): void {
  objective.project.send(updateRow(objective.tx, seats, { objectiveId, agent }, fields));
}
