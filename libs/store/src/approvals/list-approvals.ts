import { type Approval, type ApprovalsQuery, type Worded, worded, wordsIn } from '@lampson/contracts';
import { and, eq, gt } from 'drizzle-orm';
import { unixSeconds } from '../database.ts';
import { type ApprovalRow, approvals, objectives } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';

export async function listApprovals({ db }: Store, projectId: number, query: ApprovalsQuery): Promise<Approval[]> {
  const status = query.status && eq(approvals.status, query.status);
  const ofObjective = query.objective === undefined ? undefined : eq(objectives.number, query.objective);
  const rows = await prepared(
    db
      .select({ approval: approvals, objective: objectives.number })
      .from(approvals)
      .innerJoin(objectives, eq(objectives.id, approvals.objectiveId))
      .where(and(eq(objectives.projectId, projectId), gt(approvals.id, query.after), status, ofObjective))
      .orderBy(approvals.id)
      .limit(query.limit),
  );
  return rows.map(({ approval, objective }) => approvalOf(approval, objective));
}

export function approvalOf(row: ApprovalRow, objective: number): Approval & Worded {
  const { id, kind, requester, status, scope, summary, preview, note, outcome, $said } = row;
  // A held-up shipment shows why, until it is tried again.
  const stands = status === 'approved' && row.dueAt === null;
  return {
    id,
    kind,
    requester,
    objective,
    status,
    scope,
    summary,
    preview,
    note,
    $said,
    outcome: stands && outcome ? { landed: outcome.landed, ...worded({ reason: wordsIn(outcome, 'reason') }) } : null,
    tip: row.tip,
    reasons: row.reasons,
    last_look: row.lastLook,
    comments: row.comments,
    in_review: row.inReview,
    created_at: unixSeconds(row.createdAt),
  };
}
