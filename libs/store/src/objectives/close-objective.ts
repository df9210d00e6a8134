import {
  type Approver,
  type Closing,
  isClosed,
  joined,
  LAMPSON,
  PERSON,
  type Refusal,
  say,
  worded,
  type Words,
} from '@lampson/contracts';
import { boardOf, byRule, closesWithObjective, closingResult, evidenceText, pullRequestLine } from '@lampson/rules';
import { and, eq, inArray, not, sql } from 'drizzle-orm';
import { withdrawApprovals } from '../approvals/decide-approval.ts';
import { noteClosing } from '../changes/evidence.ts';
import { chainsOf, handedOn, openHandoffs } from '../changes/handoff-chain.ts';
import { loadObjective, type ObjectiveChange, type ObjectiveKey, requireOpen } from '../changes/objective-change.ts';
import { changeProject } from '../changes/project-change.ts';
import { noteRunOutcome, turnRoutinesOff } from '../changes/routine-change.ts';
import { OPEN } from '../changes/statuses.ts';
import { closeTurns } from '../changes/turn-change.ts';
import { notify } from '../notifications/notify.ts';
import { changeAsPerson, withinObjective } from '../scheduling/change-objective.ts';
import { messages, questions, tasks, wakes } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { handBack } from './hand-back.ts';
import { crewObjectives, startQueued } from './queue.ts';

/** The lead's `done` or `fail`. */
export async function finishObjective(
  objective: ObjectiveChange,
  actor: string,
  closing: Closing,
): Promise<Refusal | null> {
  if (actor !== objective.chart.lead) return byRule('Only the lead closes an objective.', 'Tell your boss instead.');
  const board = boardOf(await objective.tasks());
  const unread = await objective.tx
    .select({ id: messages.id, recipient: messages.recipient, sender: messages.sender, app: messages.app })
    .from(messages)
    .where(
      and(eq(messages.objectiveId, objective.row.id), not(messages.read), inArray(messages.sender, [PERSON, LAMPSON])),
    );
  const own = unread.find(({ recipient }) => recipient === actor);
  if (own) {
    const writer = own.app ? 'An app' : own.sender === PERSON ? 'The person' : 'Lampson';
    return byRule(`${writer} has written to you, and you have not read it yet.`, 'Read it below, and then decide.');
  }
  const fromPerson = unread.filter(({ sender }) => sender === PERSON);
  const closed = closingResult(closing, board, fromPerson, await openHandoffs(objective.tx, objective.row));
  if ('refused' in closed) return closed;
  const inReview =
    closing.status === 'done' ? [...board.values()].filter((task) => closesWithObjective(task, board)) : [];
  if (inReview.length > 0) {
    const ids = inReview.map(({ id }) => id);
    await objective.tx
      .update(tasks)
      .set({ status: 'done' })
      .where(and(eq(tasks.objectiveId, objective.row.id), inArray(tasks.id, ids)));
  }
  for (const { id, title } of inReview) {
    objective.record(LAMPSON, 'task_updated', say('board.doneWithObjective', { title }), `#${id}`);
  }
  noteClosing(objective, closing);
  const { pullRequest, evidence, layout } = objective.row;
  const result = joined([closed.result, pullRequest ? pullRequestLine(pullRequest) : ''], '\n\n');
  await close(objective, actor, closing.status, result);
  await noteRunOutcome(objective);
  await notify(objective, {
    event: closing.status,
    text: result,
    evidence: evidence ? evidenceText(evidence, layout, ' ') : '',
  });
  await endHandoffs(objective);
  await startQueued(objective.project, objective.row.crew);
  return null;
}

/** `by` is a person with a name, or the key of an app. */
export function cancelObjective(
  store: Store,
  key: ObjectiveKey,
  by: { person?: Approver | null; app?: string } = {},
): Promise<void> {
  const { person = null, app } = by;
  return changeAsPerson(store, key, person, async (objective) => {
    requireOpen(objective);
    await close(
      objective,
      PERSON,
      'cancelled',
      app ? say('objectives.cancelledByApp', { app: JSON.stringify(app) }) : '',
    );
    await endHandoffs(objective);
    await startQueued(objective.project, objective.row.crew);
  });
}

export function cancelTeamObjectives(
  store: Store,
  projectId: number,
  team: string,
  person: Approver | null,
): Promise<void> {
  return changeProject(store, projectId, async (project) => {
    await turnRoutinesOff(project, person, team);
    for (const row of await crewObjectives(project, team, OPEN)) {
      await withinObjective(project, row, async (objective) => {
        objective.person = person;
        await close(objective, PERSON, 'cancelled', say('objectives.teamDeleted'));
        await endHandoffs(objective);
      });
    }
  });
}

/** Its result goes back to the objective that handed it off, and what it handed off itself is cancelled. */
async function endHandoffs(closed: ObjectiveChange): Promise<void> {
  const { tx, row, project, ref } = closed;
  await handBack(closed);
  const open = handedOn(row.number, await chainsOf(tx, [row])).filter(({ status }) => !isClosed(status));
  for (const { number } of open) {
    await withinObjective(project, await loadObjective(tx, { projectId: row.projectId, number }), (objective) =>
      close(objective, LAMPSON, 'cancelled', say('handoffs.sourceClosed', { ref })),
    );
  }
  for (const crew of new Set(open.map((link) => link.crew))) await startQueued(project, crew);
}

/** Running turns are left to end themselves at their next step, so that their calls in flight are settled. */
async function close(
  objective: ObjectiveChange,
  actor: string,
  status: 'done' | 'failed' | 'cancelled',
  result: Words,
): Promise<void> {
  const { tx, row } = objective;
  await withdrawApprovals(objective, say('approvals.objectiveClosed', { status: say(`terms.objective.${status}`) }));
  await tx
    .update(questions)
    .set({ open: false })
    .where(and(eq(questions.objectiveId, row.id), sql`open`));
  await closeTurns(objective, (turn) => turn.status !== 'running');
  await tx.update(tasks).set({ reviewTip: null }).where(eq(tasks.objectiveId, row.id));
  objective.forgetTasks();
  await tx.delete(wakes).where(eq(wakes.objectiveId, row.id));
  if (status === 'cancelled') await tx.execute(sql`select pg_notify('cancelled', ${String(row.id)})`);
  objective.tickAt(row.status === 'queued' ? null : objective.project.now);
  objective.set({ status, ...worded({ result }), wait: null, standingApproval: false, preapproved: false });
  objective.record(actor, `objective_${status}`, result);
  await objective.save();
}
