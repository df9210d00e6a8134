import { and, eq, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { type ApprovalRow, approvals, type QuestionRow, turns } from '../schema/index.ts';
import { prepared, updateRow } from '../statement.ts';

export type OpenApproval = Pick<
  ApprovalRow,
  'id' | 'status' | 'tip' | 'requester' | 'turnId' | 'dueAt' | 'attempts' | 'blockedBy'
>;

/** Those that wait for the person's answer, and approved shipments that have no outcome yet. */
export function openApprovals({ tx, row }: Pick<ObjectiveChange, 'tx' | 'row'>): Promise<OpenApproval[]> {
  const { id, status, tip, requester, turnId, dueAt, attempts, blockedBy } = approvals;
  return prepared(
    tx
      .select({ id, status, tip, requester, turnId, dueAt, attempts, blockedBy })
      .from(approvals)
      .where(and(eq(approvals.objectiveId, row.id), sql`(status = 'pending' or carrying_out)`))
      .orderBy(id),
  );
}

/** Gives a job to each approved shipment that has none, unless an open question still holds it. A pause does not. */
export async function startShipments(
  objective: ObjectiveChange,
  open: OpenApproval[],
  questions: QuestionRow[],
): Promise<void> {
  const { now } = objective.project;
  for (const { id, status, turnId, dueAt, blockedBy } of open) {
    if (status !== 'approved' || dueAt || questions.some((question) => question.id === blockedBy)) continue;
    await updateRow(objective.tx, approvals, { id }, { dueAt: now, blockedBy: null });
    await updateRow(objective.tx, turns, { id: turnId, status: 'parked' }, { parkedFor: 'shipping' });
    objective.project.enqueue(shipmentKey(id, now), { kind: 'ship', approval: id });
  }
}

export function shipmentKey(approval: number, dueAt: Date): string {
  return `ship-${approval}-${Number(dueAt)}`;
}
