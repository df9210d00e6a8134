import { count, eq, isNotNull, ne, sql } from 'drizzle-orm';
import { OPEN } from '../changes/statuses.ts';
import { only } from '../database.ts';
import { approvals, memberDays, objectives, outbox, questions, routines, turns } from '../schema/index.ts';
import type { Store } from '../store.ts';

export interface WorkCounts {
  /** Open objectives and turns. */
  objectives: { status: string; count: number }[];
  turns: { status: string; count: number }[];
  inbox: number;
  outbox: number;
  tokens: number;
}

/** The whole installation's figures. */
export async function countWork({ db }: Store): Promise<WorkCounts> {
  const spent = sql`coalesce(sum(${memberDays.spent}), 0)`.mapWith(Number);
  return {
    objectives: await db
      .select({ status: objectives.status, count: count() })
      .from(objectives)
      .where(OPEN)
      .groupBy(objectives.status),
    turns: await db
      .select({ status: turns.status, count: count() })
      .from(turns)
      .where(ne(turns.status, 'ended'))
      .groupBy(turns.status),
    inbox:
      (await db.$count(approvals, eq(approvals.status, 'pending'))) +
      (await db.$count(questions, sql`open`)) +
      (await db.$count(routines, isNotNull(routines.item))),
    outbox: await db.$count(outbox),
    tokens: only(await db.select({ spent }).from(memberDays)).spent,
  };
}
