import { PERSON, type Task, type TaskMove, type UnlandedWork } from '@lampson/contracts';
import { and, eq } from 'drizzle-orm';
import { type ObjectiveKey, requireOpen } from '../changes/objective-change.ts';
import { RequestError } from '../database.ts';
import { changeObjective } from '../scheduling/change-objective.ts';
import { type ObjectiveRow, objectives, tasks } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { applyMove } from './move-task.ts';

export async function objectiveOfTask({ db }: Store, projectId: number, id: number): Promise<ObjectiveRow> {
  const [found] = await prepared(
    db
      .select({ row: objectives })
      .from(tasks)
      .innerJoin(objectives, eq(objectives.id, tasks.objectiveId))
      .where(and(eq(tasks.projectId, projectId), eq(tasks.id, id))),
  );
  if (found) return found.row;
  throw new RequestError('not-found', `This project has no task #${id}. An objective lists its tasks.`);
}

export function moveTaskAsPerson(
  store: Store,
  key: ObjectiveKey,
  move: TaskMove,
  unlanded: UnlandedWork[],
): Promise<Task> {
  return changeObjective(store, key, async (objective) => {
    requireOpen(objective);
    const moved = await applyMove(objective, PERSON, move, unlanded);
    if ('refused' in moved) throw RequestError.of(moved);
    objective.progress();
    return moved.task;
  });
}
