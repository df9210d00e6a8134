import {
  type AnsweredApproval,
  type ApprovalAnswer,
  type Approver,
  inEnglish,
  joined,
  LAMPSON,
  PERSON,
  refused,
  reworded,
  say,
  type StoredOutcome,
  worded,
  type Words,
} from '@lampson/contracts';
import { isCoveredWhileWaiting } from '@lampson/rules';
import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import { attach, decodeUploads } from '../attachments/attach.ts';
import type { ObjectiveChange, ObjectiveKey } from '../changes/objective-change.ts';
import { OPEN } from '../changes/statuses.ts';
import { only, RequestError } from '../database.ts';
import { amend } from '../changes/amendments.ts';
import { changeAsPerson, changeObjective } from '../scheduling/change-objective.ts';
import { type ApprovalRow, approvals, objectives, people } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { approvalOf } from './list-approvals.ts';

const ENTRY_KINDS = {
  approved: 'approval_granted',
  denied: 'approval_denied',
  withdrawn: 'approval_withdrawn',
} as const;

const ALREADY = {
  approved: 'review.alreadyApproved',
  denied: 'review.alreadyDenied',
  withdrawn: 'review.alreadyWithdrawn',
} as const;

/** The note of an approval that the person was not asked for. */
export const COVERED = {
  standing: say('approvals.covered'),
  advance: say('approvals.coveredInAdvance'),
};

const ASKS_AGAIN = say('approvals.asksAgain');

/** `alongside` runs in the same transaction, and takes the decision back if it throws. */
export async function decideApproval(
  store: Store,
  key: ObjectiveKey,
  id: number,
  { decision, note, attachments }: ApprovalAnswer,
  approver: Approver | null,
  alongside: (objective: ObjectiveChange, approval: ApprovalRow) => Promise<void> | void,
): Promise<AnsweredApproval> {
  const files = decodeUploads(attachments);
  return changeObjective(store, key, async (objective) => {
    const approval = only(await objective.tx.select().from(approvals).where(eq(approvals.id, id)));
    requirePending(approval);
    const stands = decision === 'approve' && approval.scope === 'objective';
    const reach = decision === 'deny' ? '' : stands ? say('approvals.forObjective') : say('approvals.once');
    const status = decision === 'deny' ? 'denied' : 'approved';
    const decided = await conclude(objective, approval, { actor: PERSON, status, note: note ?? '', reach, approver });
    // Set only now, since the decision's own entry has the name before the note.
    objective.person = approver;
    await attach(objective, files, { approval: id });
    objective.progress();
    if (note && approval.requester === objective.chart.lead)
      await amend(objective, { question: approval.summary, text: `${decision === 'deny' ? 'No' : 'Yes'}. ${note}` });
    await alongside(objective, approval);
    if (stands) objective.set({ standingApproval: true, approver });
    const others = stands ? (await pendingApprovals(objective)).filter(isCoveredWhileWaiting) : [];
    for (const other of others) await cover(objective, other, 'standing');
    return { ...approvalOf(decided, key.number), also_approved: others.map((other) => other.id) };
  });
}

export function requirePending({ id, status }: ApprovalRow): void {
  if (status !== 'pending') throw new RequestError('conflict', say(ALREADY[status], { id }));
}

export function revokeStandingApproval(store: Store, key: ObjectiveKey, person: Approver | null): Promise<void> {
  return changeAsPerson(store, key, person, (objective) => {
    if (!objective.row.standingApproval && !objective.row.preapproved) {
      throw new RequestError('conflict', say('approvals.noneStanding', { ref: objective.ref }));
    }
    objective.set({ standingApproval: false, preapproved: false });
    objective.record(PERSON, 'approval_revoked', ASKS_AGAIN);
  });
}

/** After a person's removal, in every project. */
export async function revokeApprovalsOfRemoved(store: Store): Promise<void> {
  const keys = await store.db
    .select({ projectId: objectives.projectId, number: objectives.number })
    .from(objectives)
    .where(and(OPEN, isNotNull(objectives.approver), or(objectives.standingApproval, objectives.preapproved)));
  for (const key of keys) await changeObjective(store, key, revokeIfApproverRemoved);
}

/** A standing approval, or one in advance, ends with the person who gave it. */
export async function revokeIfApproverRemoved(objective: ObjectiveChange): Promise<void> {
  const { approver, standingApproval, preapproved } = objective.row;
  if (!approver || !(standingApproval || preapproved)) return;
  const same = approver.id === undefined ? eq(people.name, approver.name) : eq(people.id, approver.id);
  if ((await objective.tx.$count(people, same)) > 0) return;
  objective.set({ standingApproval: false, preapproved: false });
  objective.record(
    LAMPSON,
    'approval_revoked',
    say('approvals.approverRemoved', { name: approver.name, next: ASKS_AGAIN }),
  );
}

/** Gives up the shipment that this question is about. Its job then records how far it had come. */
export async function abandonShipment({ tx, row }: ObjectiveChange, question: number): Promise<void> {
  await tx
    .update(approvals)
    .set({ abandoned: true })
    .where(and(eq(approvals.objectiveId, row.id), eq(approvals.blockedBy, question)));
}

/** Gives how many were withdrawn. Their turns resume, and read `why` or, when the request is `stale`, make it anew. */
export async function withdrawApprovals(
  objective: ObjectiveChange,
  why: Words,
  which: (approval: ApprovalRow) => boolean = () => true,
  { stale = false } = {},
): Promise<number> {
  const outcome = stale
    ? { landed: false, ...worded({ reason: why }), result: refused(inEnglish(why)), stale }
    : undefined;
  const withdrawn = (await pendingApprovals(objective)).filter(which);
  for (const approval of withdrawn) await conclude(objective, approval, { status: 'withdrawn', note: why, outcome });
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
  note: Words;
  actor?: string;
  reach?: Words;
  approver?: Approver | null;
  outcome?: StoredOutcome;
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
  { status, note, actor = LAMPSON, reach, approver, outcome }: Conclusion,
): Promise<ApprovalRow> {
  const shipment = approval.shipment && { ...approval.shipment, by: approver?.git };
  const fields = {
    status,
    ...reworded(approval, { note }),
    shipment,
    outcome: outcome ?? null,
    carryingOut: status === 'approved' && shipment !== null,
  };
  await objective.tx.update(approvals).set(fields).where(eq(approvals.id, approval.id));
  const request = say('approvals.requestOf', {
    requester: approval.requester,
    kind: say(`terms.request.${approval.kind}`),
  });
  const text = joined([request, reach ?? '', approver ? say('ledger.by', { name: approver.name }) : '', note], ', ');
  objective.record(actor, ENTRY_KINDS[status], text, approvalRef(approval.id));
  return { ...approval, ...fields };
}

export function approvalRef(id: number): string {
  return `approval ${id}`;
}
