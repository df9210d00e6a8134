import { type Approval, type ApprovalAnswer, type Approver, LAMPSON, PERSON } from '@lampson/contracts';
import { and, eq, sql } from 'drizzle-orm';
import { only, Rejection } from '../database.ts';
import { changeObjective, type ObjectiveKey } from '../objectives/change-objective.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { type ApprovalRow, approvals, objectives } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { approvalOf } from './list-approvals.ts';

const ENTRY_KINDS = {
  approved: 'approval_granted',
  denied: 'approval_denied',
  withdrawn: 'approval_withdrawn',
} as const;

/** The note of an approval that the person was not asked for. */
export const COVERED = {
  standing: "covered by the person's approval for this objective",
  advance: "covered by the person's approval in advance",
};

export async function decideApproval(
  store: Store,
  projectId: number,
  id: number,
  { decision, note }: ApprovalAnswer,
  approver: Approver | null,
): Promise<Approval> {
  const [key] = await store.db
    .select({ projectId: objectives.projectId, number: objectives.number })
    .from(approvals)
    .innerJoin(objectives, eq(objectives.id, approvals.objectiveId))
    .where(and(eq(approvals.id, id), eq(objectives.projectId, projectId)));
  if (!key) throw new Rejection('not-found', `This project has no approval ${id}. The inbox lists the pending ones.`);

  return changeObjective(store, key, async (objective) => {
    const approval = only(await objective.tx.select().from(approvals).where(eq(approvals.id, id)));
    if (approval.status !== 'pending') {
      throw new Rejection(
        'conflict',
        `Approval ${id} is already ${approval.status}. The inbox lists the pending ones.`,
      );
    }
    const stands = decision === 'approve' && approval.scope === 'objective';
    const reach = decision === 'deny' ? '' : stands ? 'for this objective' : 'just this once';
    const status = decision === 'deny' ? 'denied' : 'approved';
    const decided = await conclude(objective, approval, { actor: PERSON, status, note: note ?? '', reach, approver });
    objective.progress();
    if (stands) {
      objective.set({ standingApproval: true, approver });
      for (const other of await pendingApprovals(objective)) {
        if (other.scope === 'objective') await cover(objective, other, 'standing');
      }
    }
    return approvalOf(decided, key.number);
  });
}

export function revokeStandingApproval(store: Store, key: ObjectiveKey): Promise<void> {
  return changeObjective(store, key, (objective) => {
    if (!objective.row.standingApproval && !objective.row.preapproved) {
      throw new Rejection(
        'conflict',
        `${objective.ref} has no standing approval, so its next request asks you anyway.`,
      );
    }
    objective.set({ standingApproval: false, preapproved: false });
    objective.record(PERSON, 'approval_revoked', "The next merge, tag or command in the person's copy asks again");
  });
}

/** Gives how many were withdrawn. Their turns resume, and read `why`. */
export async function withdrawApprovals(
  objective: ObjectiveChange,
  why: string,
  which: (approval: ApprovalRow) => boolean = () => true,
): Promise<number> {
  const withdrawn = (await pendingApprovals(objective)).filter(which);
  for (const approval of withdrawn) await conclude(objective, approval, { status: 'withdrawn', note: why });
  return withdrawn.length;
}

function pendingApprovals({ tx, row }: ObjectiveChange): Promise<ApprovalRow[]> {
  return tx
    .select()
    .from(approvals)
    .where(and(eq(approvals.objectiveId, row.id), sql`status = 'pending'`))
    .orderBy(approvals.id);
}

interface Conclusion {
  status: keyof typeof ENTRY_KINDS;
  note: string;
  actor?: string;
  reach?: string;
  approver?: Approver | null;
}

/** Approves it in the name of whoever gave the earlier yes. */
export function cover(
  objective: ObjectiveChange,
  approval: ApprovalRow,
  by: keyof typeof COVERED,
): Promise<ApprovalRow> {
  return conclude(objective, approval, { status: 'approved', note: COVERED[by], approver: objective.row.approver });
}

async function conclude(
  objective: ObjectiveChange,
  approval: ApprovalRow,
  { status, note, actor = LAMPSON, reach, approver }: Conclusion,
): Promise<ApprovalRow> {
  const shipment = approval.shipment && { ...approval.shipment, by: approver?.git };
  const fields = { status, note, shipment, carryingOut: status === 'approved' };
  await objective.tx.update(approvals).set(fields).where(eq(approvals.id, approval.id));
  const text = [`${approval.requester}'s ${approval.kind}`, reach, approver && `by ${approver.name}`, note]
    .filter(Boolean)
    .join(', ');
  objective.record(actor, ENTRY_KINDS[status], text, approvalRef(approval.id));
  objective.stirred = true;
  return { ...approval, ...fields };
}

export function approvalRef(id: number): string {
  return `approval ${id}`;
}
