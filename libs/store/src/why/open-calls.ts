import type { OpenCall } from '@lampson/rules';
import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { calls } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** Those that an older version made name no model, and end when their turn is taken up. */
export function openCalls(db: Database, objectiveId: number): Promise<OpenCall[]> {
  return db
    .select({ turn: calls.turnId, model: calls.model, sentAt: calls.createdAt, heardAt: calls.heardAt })
    .from(calls)
    .where(and(eq(calls.objectiveId, objectiveId), isNull(calls.charged), ne(calls.model, '')))
    .orderBy(calls.id);
}

/** Takes, for each turn, when a piece of a reply last came. A piece older than the open call was of the one before. */
export async function noteHeard({ db }: Store, heard: ReadonlyMap<number, Date>): Promise<void> {
  const pieces = JSON.stringify([...heard].map(([turn, at]) => ({ turn, at })));
  // A row that a transaction holds is being settled, so it is skipped and never waited for.
  await db.execute(sql`
    update calls set heard_at = open.at
    from (select calls.id, piece.at
          from json_to_recordset(${pieces}::text::json) piece(turn int, at timestamptz)
          join calls on calls.turn_id = piece.turn and calls.charged is null and calls.created_at < piece.at
          for no key update of calls skip locked) open
    where calls.id = open.id`);
}
