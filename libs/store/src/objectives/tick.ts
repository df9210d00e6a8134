import { type Guard, GuardError, isClosed, LAMPSON } from '@lampson/contracts';
import { eq } from 'drizzle-orm';
import { objectives, projects } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { changeObjective } from './change-objective.ts';
import { takeOverUndo } from './undo-objective.ts';

/** Starts the rounds and retries that are due. For a closed objective, it tells the guard and finishes any undo. */
export async function tick(store: Store, objectiveId: number, guard: Guard): Promise<void> {
  const [found] = await store.db
    .select({ row: objectives, project: projects.path })
    .from(objectives)
    .innerJoin(projects, eq(projects.id, objectives.projectId))
    .where(eq(objectives.id, objectiveId));
  if (!found?.row.tickAt) return;
  const { row, project } = found;
  const releasing = isClosed(row.status);
  const failure = releasing
    ? await guard.closeObjective({ project, objective: row.number, team: row.team }).then(
        () => null,
        (error: unknown) => error,
      )
    : null;
  // A guard that is away is tried again by the sweep. Any other failure would only repeat.
  if (failure instanceof GuardError && failure.code === 'unavailable') throw failure;
  if (row.undoing) await takeOverUndo(store, row, guard);
  await changeObjective(store, row, (objective) => {
    if (releasing && !objective.row.undoing) objective.tickAt(null);
    if (failure instanceof Error)
      objective.record(LAMPSON, 'notice', `Its processes may still run: ${failure.message}`);
    objective.stirred = true;
  });
}
