import { type Approver, PERSON, type Project, say, type Words } from '@lampson/contracts';
import { and, desc, eq, inArray, ne, sql } from 'drizzle-orm';
import { changeProject, type ProjectChange } from '../changes/project-change.ts';
import { turnRoutinesOff } from '../changes/routine-change.ts';
import { OPEN } from '../changes/statuses.ts';
import { RequestError } from '../database.ts';
import { cancelObjective } from '../objectives/close-objective.ts';
import { objectives, type ProjectRow, projects, turns } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** Gives the project a new path, and returns its paused objectives. A project that had that path is forgotten for good. */
export function recordMove(store: Store, projectId: number, to: Project, person: Approver | null): Promise<number[]> {
  return changeProject(store, projectId, async (change) => {
    const { tx, project } = change;
    await tx
      .update(projects)
      .set({ forgotten: true, slug: sql`slug || '-' || id`, path: sql`path || ' (replaced ' || id || ')'` })
      .where(and(eq(projects.slug, to.slug), ne(projects.id, projectId)));
    await tx
      .update(projects)
      .set({ slug: to.slug, name: to.name, path: to.path, forgotten: false })
      .where(eq(projects.id, projectId));
    const open = await tx
      .select({ id: objectives.id, number: objectives.number, status: objectives.status })
      .from(objectives)
      .where(and(eq(objectives.projectId, projectId), OPEN))
      .orderBy(objectives.number);
    // A worker holds the old path for as long as its lease. Without the lease it stops, and the turn is taken up anew.
    const ids = open.map(({ id }) => id);
    await tx
      .update(turns)
      .set({ fence: sql`fence + 1` })
      .where(and(inArray(turns.objectiveId, ids), eq(turns.status, 'running')));
    note(change, say('projects.moved', { from: project.path, to: to.path }), person);
    return open.filter(({ status }) => status === 'paused').map(({ number }) => number);
  });
}

/** Cancels the project's open objectives, whose numbers it returns, and takes it off every list. Nothing is deleted. */
export async function forgetProject(
  store: Store,
  { id: projectId }: ProjectRow,
  person: Approver | null,
): Promise<number[]> {
  const cancelled: number[] = [];
  for (;;) {
    const number = await changeProject(store, projectId, (change) => newestOpenOrForget(change, person));
    if (number === undefined) return cancelled;
    try {
      await cancelObjective(store, { projectId, number }, { person });
      cancelled.unshift(number);
    } catch (error) {
      // It has closed by itself meanwhile.
      if (!(error instanceof RequestError && error.kind === 'conflict')) throw error;
    }
  }
}

/** The newest goes first, so that no cancel starts one that is queued. */
async function newestOpenOrForget(change: ProjectChange, person: Approver | null): Promise<number | undefined> {
  const { tx, project } = change;
  const [open] = await tx
    .select({ number: objectives.number })
    .from(objectives)
    .where(and(eq(objectives.projectId, project.id), OPEN))
    .orderBy(desc(objectives.number))
    .limit(1);
  if (open || project.forgotten) return open?.number;
  await turnRoutinesOff(change, person);
  await tx.update(projects).set({ forgotten: true }).where(eq(projects.id, project.id));
  note(change, say('projects.forgotten'), person);
  return undefined;
}

function note(change: ProjectChange, text: Words, person: Approver | null): void {
  change.record({ objective: null, actor: PERSON, kind: 'notice', ref: '', text }, person);
}
