import { PERSON, type Task, type TaskMove, type UnlandedWork } from '@lampson/contracts';
import { and, eq } from 'drizzle-orm';
import { Rejection } from '../database.ts';
import { changeObjective, type ObjectiveKey, requireOpen } from '../objectives/change-objective.ts';
import { objectives, tasks } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { applyMove } from './move-task.ts';

const objectiveOf = statement((db, $: Slots<{ projectId: number; id: number }>) =>
  db
    .select({ projectId: objectives.projectId, number: objectives.number })
    .from(tasks)
    .innerJoin(objectives, eq(objectives.id, tasks.objectiveId))
    .where(and(eq(tasks.projectId, $.projectId), eq(tasks.id, $.id))),
);

export async function objectiveOfTask({ db }: Store, projectId: number, id: number): Promise<ObjectiveKey> {
  const [key] = await objectiveOf(db, { projectId, id });
  if (key) return key;
  throw new Rejection('not-found', `This project has no task #${id}. An objective lists its tasks.`);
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
    if ('refused' in moved) throw Rejection.of(moved);
    objective.progress();
    return moved.task;
  });
}
