import { PERSON, type Task, type TaskChange, type TaskMove, type UnlandedWork } from '@lampson/contracts';
import { and, eq, type SQLWrapper } from 'drizzle-orm';
import { type Database, Rejection } from '../database.ts';
import { changeObjective, concludeChange, type ObjectiveKey, requireOpen } from '../objectives/change-objective.ts';
import { ObjectiveChange } from '../objectives/objective-change.ts';
import { readAndChange } from '../projects/project-change.ts';
import { type ObjectiveRow, objectives, tasks } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { applyMove } from './move-task.ts';

type TaskKey = { projectId: number; id: number };

function objectiveIdOf(db: Database, $: Slots<TaskKey>): SQLWrapper {
  return db
    .select({ id: tasks.objectiveId })
    .from(tasks)
    .where(and(eq(tasks.projectId, $.projectId), eq(tasks.id, $.id)));
}

const objectiveWith = statement((db, $: Slots<TaskKey>) =>
  db
    .select()
    .from(objectives)
    .where(eq(objectives.id, objectiveIdOf(db, $))),
);

const boardWith = statement((db, $: Slots<TaskKey>) =>
  db
    .select()
    .from(tasks)
    .where(eq(tasks.objectiveId, objectiveIdOf(db, $)))
    .orderBy(tasks.id),
);

export async function objectiveOfTask({ db }: Pick<Store, 'db'>, projectId: number, id: number): Promise<ObjectiveRow> {
  const [row] = await objectiveWith(db, { projectId, id });
  if (row) return row;
  throw new Rejection('not-found', `This project has no task #${id}. An objective lists its tasks.`);
}

export function moveTaskAsPerson(
  store: Store,
  key: ObjectiveKey,
  move: TaskMove,
  unlanded: UnlandedWork[],
): Promise<Task> {
  return changeObjective(store, key, (objective) => applyAsPerson(objective, move, unlanded));
}

/** For a task that is known by its number alone. */
export function changeTaskAsPerson(
  store: Store,
  { projectId, id }: TaskKey,
  change: TaskChange,
  unlanded: UnlandedWork[],
): Promise<Task> {
  return readAndChange(
    store,
    projectId,
    (db) => Promise.all([objectiveOfTask({ db }, projectId, id), boardWith(db, { projectId, id })]),
    async (project, [row, board]) => {
      const objective = new ObjectiveChange(project, row, board);
      const task = await applyAsPerson(objective, { action: 'update', id, change }, unlanded);
      await concludeChange(objective);
      return task;
    },
  );
}

async function applyAsPerson(objective: ObjectiveChange, move: TaskMove, unlanded: UnlandedWork[]): Promise<Task> {
  requireOpen(objective);
  const moved = await applyMove(objective, PERSON, move, unlanded);
  if ('refused' in moved) throw Rejection.of(moved);
  objective.progress();
  return moved.task;
}
