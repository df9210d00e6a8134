import { type InboxItem, LAMPSON, type PageQuery, worded } from '@lampson/contracts';
import { and, eq, gt, not } from 'drizzle-orm';
import { type Database, unixSeconds } from '../database.ts';
import { projects, routines } from '../schema/index.ts';
import { prepared } from '../statement.ts';

/** The inbox's items for the routines that have turned themselves off. */
export async function routineItems(db: Database, { after, limit }: PageQuery): Promise<InboxItem[]> {
  const rows = await prepared(
    db
      .select({ project: projects.slug, row: routines })
      .from(routines)
      .innerJoin(projects, eq(projects.id, routines.projectId))
      .where(and(gt(routines.item, after), not(projects.forgotten)))
      .orderBy(routines.item)
      .limit(limit),
  );
  return rows.map(({ project, row }) => ({
    id: row.item ?? 0,
    kind: 'routine',
    project,
    objective: 0,
    routine: row.id,
    requester: LAMPSON,
    ...worded({ text: row.offReason ?? '' }),
    created_at: unixSeconds(row.itemAt ?? row.createdAt),
  }));
}
