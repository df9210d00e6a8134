import { type Assignment, LAMPSON, PERSON, type Task } from '@lampson/contracts';
import { boardOf, unfinishedDependencies } from '@lampson/rules';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { unionAll } from 'drizzle-orm/pg-core';
import { withdrawApprovals } from '../approvals/decide-approval.ts';
import type { Database } from '../database.ts';
import { changeObjective, type ObjectiveKey } from '../objectives/change-objective.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { approvals, objectives, projects, tasks } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { saveTask } from './move-task.ts';

export interface AwaitedCommits {
  key: ObjectiveKey;
  assignment: Assignment;
  commits: string[];
}

/** The commits that tasks in review and pending merges wait for, by objective. */
export async function awaitedCommits(db: Database, objectiveId?: number): Promise<AwaitedCommits[]> {
  const awaited = unionAll(
    db
      .select({ objectiveId: tasks.objectiveId, tip: sql<string>`${tasks.reviewTip}`.as('tip') })
      .from(tasks)
      .where(isNotNull(tasks.reviewTip)),
    db
      .select({ objectiveId: approvals.objectiveId, tip: sql<string>`${approvals.tip}`.as('tip') })
      .from(approvals)
      .where(and(sql`status = 'pending'`, eq(approvals.kind, 'merge'))),
  ).as('awaited');
  const rows = await db
    .select({
      projectId: objectives.projectId,
      number: objectives.number,
      team: objectives.team,
      project: projects.path,
      commits: sql<string[]>`array_agg(distinct ${awaited.tip})`,
    })
    .from(awaited)
    .innerJoin(objectives, eq(objectives.id, awaited.objectiveId))
    .innerJoin(projects, eq(projects.id, objectives.projectId))
    .where(objectiveId === undefined ? undefined : eq(objectives.id, objectiveId))
    .groupBy(objectives.id, projects.id);
  return rows.map(({ projectId, number, team, project, commits }) => ({
    key: { projectId, number },
    assignment: { project, objective: number, team },
    commits,
  }));
}

/** `commits` are on main: their tasks are done, and requests to merge them are moot. Gives what that changed. */
export async function settleLanded(
  objective: ObjectiveChange,
  actor: string,
  commits: string[],
): Promise<{ done: Task[]; freed: Task[]; withdrawn: number }> {
  const rows = await objective.tasks();
  const [done, freed]: [Task[], Task[]] = [[], []];
  for (const task of rows.filter(({ reviewTip }) => reviewTip !== null && commits.includes(reviewTip))) {
    if (unfinishedDependencies(task, boardOf(rows)).length > 0) continue;
    objective.record(LAMPSON, 'task_updated', `${task.title}: review → done, as its commits landed`, `#${task.id}`);
    const moved = saveTask(objective, actor, rows, { ...task, status: 'done' }, null);
    done.push(moved.task);
    freed.push(...moved.freed);
  }
  const withdrawn = await withdrawApprovals(
    objective,
    `those commits are already on ${objective.row.main}, so there is nothing left to merge`,
    ({ shipment }) => shipment?.action === 'merge' && commits.includes(shipment.tip),
  );
  return { done, freed, withdrawn };
}

/** Records work that reached main with no merge by Lampson: the person merged it by hand. */
export function recordLandedByHand(store: Store, key: ObjectiveKey, commits: string[]): Promise<void> {
  return changeObjective(store, key, async (objective) => {
    if (objective.closed || (await isShipping(objective))) return;
    const { done, withdrawn } = await settleLanded(objective, PERSON, commits);
    if (done.length + withdrawn === 0) return;
    const { main } = objective.row;
    objective.record(LAMPSON, 'notice', `Work reached ${main} by the person's own merge`, main);
    objective.progress();
    objective.wake([{ agent: objective.chart.lead, reason: 'advanced', text: `The person merged work into ${main}.` }]);
  });
}

/** Between a member's merge and its record, the commits look merged by hand. Its turn is then still at that call. */
async function isShipping({ tx, row }: ObjectiveChange): Promise<boolean> {
  const shipping = await tx
    .select({ id: approvals.id })
    .from(approvals)
    .where(and(eq(approvals.objectiveId, row.id), eq(approvals.kind, 'merge'), eq(approvals.carryingOut, true)))
    .limit(1);
  return shipping.length > 0;
}
