import { type AnsweredApproval, type ApprovalAnswer, PERSON, REVIEW_LIMITS, say } from '@lampson/contracts';
import { approvalRef, decideApproval } from '../approvals/decide-approval.ts';
import { RequestError } from '../database.ts';
import type { ApprovalRow } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { type Reviewer, takeEdits } from './edit-proposal.ts';
import { type ApprovalKey, type PendingApproval, pendingApproval, proposalOf } from './pending-approval.ts';
import { sendComments, tellOfEdits } from './send-back.ts';

/** The person's answer, with their comments and with what they have committed in the request's review folder. */
export async function answerApproval(
  store: Store,
  key: ApprovalKey,
  answer: ApprovalAnswer,
  reviewer: Reviewer,
): Promise<AnsweredApproval> {
  const pending = await pendingApproval(store, key);
  const comments = answer.comments ?? [];
  if (comments.length > 0 && answer.decision !== 'deny') throw new RequestError('invalid', say('review.onlyWithDeny'));
  if (comments.reduce((chars, { text }) => chars + text.length, 0) > REVIEW_LIMITS.allCommentChars)
    throw new RequestError('invalid', say('review.commentsTooLong', { chars: REVIEW_LIMITS.allCommentChars }));
  requireTip(pending.approval, answer.tip ?? pending.approval.tip);
  return (answer.decision === 'deny' ? deny : approve)(store, key, answer, reviewer, pending);
}

async function deny(
  store: Store,
  { id }: ApprovalKey,
  answer: ApprovalAnswer,
  { guard, person }: Reviewer,
  pending: PendingApproval,
): Promise<AnsweredApproval> {
  const { inReview, tip } = pending.approval;
  const { comments } = answer.comments?.length
    ? await guard.quoteLines({ ...(await proposalOf(store, pending)), comments: answer.comments })
    : { comments: [] };
  const edits = inReview
    ? await guard.returnEdits({
        ...(await proposalOf(store, pending)),
        by: person?.git,
        commitAll: answer.uncommitted === 'include',
      })
    : null;
  const denied = await decideApproval(store, pending.objective, id, answer, person, async (objective, approval) => {
    requireTip(approval, tip);
    await sendComments(objective, approval, comments);
    if (edits) tellOfEdits(objective, approval, edits);
  });
  return { ...denied, comments };
}

async function approve(
  store: Store,
  key: ApprovalKey,
  answer: ApprovalAnswer,
  reviewer: Reviewer,
  pending: PendingApproval,
): Promise<AnsweredApproval> {
  const { inReview, tip: asked } = pending.approval;
  const { tip } = inReview ? await takeEdits(store, key, answer, reviewer) : { tip: asked };
  const folder = inReview ? await reviewer.guard.readReview(await proposalOf(store, pending)) : null;
  return decideApproval(store, pending.objective, key.id, answer, reviewer.person, (objective, approval) => {
    requireTip(approval, answer.tip ?? tip);
    const { shipment, preview } = approval;
    if (shipment?.action === 'merge' && preview.check?.passed === false && !shipment.failing)
      throw new RequestError('conflict', say('review.checkFails', { command: preview.check.command }));
    const files = folder && [...folder.changed, ...folder.untracked].join(', ');
    if (files)
      objective.record(PERSON, 'notice', say('review.leftOut', { files, folder: folder.folder }), approvalRef(key.id));
  });
}

function requireTip({ id, tip }: ApprovalRow, seen: string | null): void {
  if (tip !== seen) throw new RequestError('conflict', say('review.changedSince', { id }));
}
