import type { PageQuery, Turn } from '@lampson/contracts';
import { and, eq, gt } from 'drizzle-orm';
import { loadObjective, type ObjectiveKey } from '../changes/objective-change.ts';
import { unixSeconds } from '../database.ts';
import { type TurnRow, turns } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';

export async function listTurns({ db }: Store, key: ObjectiveKey, { after, limit }: PageQuery): Promise<Turn[]> {
  const { id } = await loadObjective(db, key);
  const rows = await prepared(
    db
      .select()
      .from(turns)
      .where(and(eq(turns.objectiveId, id), gt(turns.id, after)))
      .orderBy(turns.id)
      .limit(limit),
  );
  return rows.map(turnOf);
}

export function turnOf(turn: TurnRow): Turn {
  return {
    id: turn.id,
    agent: turn.agent,
    status: turn.parkedFor === 'shipping' ? 'running' : turn.status,
    parked_for: turn.parkedFor === 'shipping' ? null : turn.parkedFor,
    ended_as: turn.endedAs,
    woken_by: turn.wokenBy,
    spent: turn.spent,
    created_at: unixSeconds(turn.createdAt),
  };
}
