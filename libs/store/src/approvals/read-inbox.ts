import { type InboxItem, type PageQuery, worded, wordsIn } from '@lampson/contracts';
import { isCoveredWhileWaiting, pauses } from '@lampson/rules';
import { and, eq, gt, sql } from 'drizzle-orm';
import { unixSeconds } from '../database.ts';
import { approvals, objectives, projects, questions } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { approvalOf } from './list-approvals.ts';
import { routineItems } from './routine-items.ts';

/** One item for each pending approval, question or pause in any project, oldest first. */
export async function readInbox({ db }: Store, { after, limit }: PageQuery): Promise<InboxItem[]> {
  const place = { project: projects.slug, objective: objectives.number };
  const pending = await prepared(
    db
      .select({ ...place, row: approvals })
      .from(approvals)
      .innerJoin(objectives, eq(objectives.id, approvals.objectiveId))
      .innerJoin(projects, eq(projects.id, objectives.projectId))
      .where(and(sql`${approvals.status} = 'pending'`, gt(approvals.id, after)))
      .orderBy(approvals.id)
      .limit(limit),
  );
  const open = await prepared(
    db
      .select({ ...place, row: questions })
      .from(questions)
      .innerJoin(objectives, eq(objectives.id, questions.objectiveId))
      .innerJoin(projects, eq(projects.id, objectives.projectId))
      .where(and(sql`${questions.open}`, gt(questions.id, after)))
      .orderBy(questions.id)
      .limit(limit),
  );

  const { id, objectiveId, scope, inReview } = approvals;
  const waiting = await db
    .select({ id, objectiveId, scope, inReview })
    .from(approvals)
    .where(sql`status = 'pending'`)
    .orderBy(id);
  const covered = Map.groupBy(waiting.filter(isCoveredWhileWaiting), (row) => row.objectiveId);

  const items = [...pending, ...open].map(({ project, objective, row }): InboxItem => {
    const item = { id: row.id, project, objective, requester: row.requester, created_at: unixSeconds(row.createdAt) };
    if ('preview' in row) {
      const approval = approvalOf(row, objective);
      const others = row.scope === 'objective' ? covered.get(row.objectiveId) : undefined;
      const covers = others?.flatMap((other) => (other.id === row.id ? [] : other.id)) ?? [];
      return { ...item, kind: 'approval', ...worded({ text: wordsIn(row, 'summary') }), approval, covers };
    }
    const offer = row.offer?.to === 'dollars' && { offer_dollars: row.offer.dollars };
    return {
      ...item,
      kind: pauses(row.kind) ? 'pause' : 'question',
      ...worded({ text: wordsIn(row, 'text') }),
      question_kind: row.kind,
      ...offer,
    };
  });
  items.push(...(await routineItems(db, { after, limit })));
  return items.sort((a, b) => a.id - b.id).slice(0, limit);
}
