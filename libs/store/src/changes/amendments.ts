import type { Amendment } from '@lampson/contracts';
import { sql } from 'drizzle-orm';
import type { ObjectiveChange } from './objective-change.ts';
import { begunTurns } from './turn-change.ts';
import { type Database, unixSeconds } from '../database.ts';
import { amendments } from '../schema/index.ts';
import { isAnyOf, prepared } from '../statement.ts';

type AmendmentRow = typeof amendments.$inferSelect;

/** Of a row of `messages`. */
export const IS_AMENDMENT = sql`exists (select from amendments where amendments.objective_id = messages.objective_id and amendments.message = messages.id)`;

/** Every later briefing shows it. Members in mid-turn are told now, and the lead has it as a message or a result. */
export async function amend(
  objective: ObjectiveChange,
  amendment: Pick<typeof amendments.$inferInsert, 'text' | 'question' | 'message'>,
): Promise<void> {
  const { tx, row, chart } = objective;
  await tx.insert(amendments).values({ ...amendment, objectiveId: row.id });
  const asked = amendment.question ? `\nThat is in answer to ${JSON.stringify(amendment.question)}` : '';
  for (const { agent } of await begunTurns(objective)) {
    if (agent !== chart.lead) objective.tell(agent, `The person amended the objective: ${amendment.text}${asked}`);
  }
}

/** Oldest first. */
export function allAmendments(db: Database, objectiveIds: number[]): Promise<AmendmentRow[]> {
  return prepared(
    db.select().from(amendments).where(isAnyOf(amendments.objectiveId, objectiveIds)).orderBy(amendments.id),
  );
}

export function amendmentOf({ id, question, text, createdAt }: AmendmentRow): Amendment {
  return { id, question, text, at: unixSeconds(createdAt) };
}
