import { type Assignment, isClosed, type Shipment } from '@lampson/contracts';
import { and, eq, isNotNull, lte, sql } from 'drizzle-orm';
import { assignmentOf, type ObjectiveKey } from '../changes/objective-change.ts';
import { LEASE_SECONDS } from '../changes/turn-change.ts';
import { only } from '../database.ts';
import { approvals, objectives } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** An approved merge, tag or push that has no outcome yet. */
export interface DueShipment {
  approval: number;
  key: ObjectiveKey;
  objectiveId: number;
  assignment: Assignment;
  requester: string;
  /** Its name in git-guard, which gives one outcome for it however often it is asked. */
  name: string;
  shipment: Shipment;
  /** Nobody wants it any more. One that has landed is recorded, and no other lands. */
  abandoned: boolean;
  /** Jobs that have taken it since it was approved or last unblocked, this one included. */
  attempts: number;
}

/** Leases it to one job. Null when it is not due: another job has it, it is blocked, or it has its outcome. */
export async function takeShipment({ db }: Store, id: number): Promise<DueShipment | null> {
  const [row] = await db
    .update(approvals)
    .set({ dueAt: leaseEnd(), attempts: sql`${approvals.attempts} + 1` })
    .where(and(eq(approvals.id, id), lte(approvals.dueAt, new Date())))
    .returning();
  if (!row?.shipment) return null;
  const objective = only(await db.select().from(objectives).where(eq(objectives.id, row.objectiveId)));
  return {
    approval: id,
    key: { projectId: objective.projectId, number: objective.number },
    objectiveId: objective.id,
    assignment: await assignmentOf(db, objective),
    requester: row.requester,
    name: `${row.turnId}-${row.callId}`,
    shipment: row.shipment,
    abandoned: row.abandoned || isClosed(objective.status),
    attempts: row.attempts,
  };
}

/** Keeps other jobs off it for another lease or, with `forMs`, until it is to be tried again. */
export async function holdShipment({ db }: Store, id: number, forMs?: number): Promise<void> {
  await db
    .update(approvals)
    .set({ dueAt: leaseEnd(forMs) })
    .where(and(eq(approvals.id, id), isNotNull(approvals.dueAt)));
}

/** The worker's clock will do, since two jobs at once do no harm. */
function leaseEnd(ms: number = LEASE_SECONDS * 1000): Date {
  return new Date(Date.now() + ms);
}
