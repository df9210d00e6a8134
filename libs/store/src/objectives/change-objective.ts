import { objectiveRef } from '@lampson/contracts';
import { and, eq } from 'drizzle-orm';
import { type Database, Rejection } from '../database.ts';
import { type ProjectChange, readAndChange } from '../projects/project-change.ts';
import { type ObjectiveRow, objectives } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { advance } from '../turns/advance.ts';
import { ObjectiveChange } from './objective-change.ts';

export interface ObjectiveKey {
  projectId: number;
  number: number;
}

type Work<Result> = (objective: ObjectiveChange) => Promise<Result> | Result;

const byNumber = statement((db, $: Slots<{ projectId: number; number: number }>) =>
  db
    .select()
    .from(objectives)
    .where(and(eq(objectives.projectId, $.projectId), eq(objectives.number, $.number))),
);

export function changeObjective<Result>(store: Store, key: ObjectiveKey, work: Work<Result>): Promise<Result> {
  return readAndChange(
    store,
    key.projectId,
    (tx) => loadObjective(tx, key),
    (project, row) => withinObjective(project, row, work),
  );
}

export async function withinObjective<Result>(
  project: ProjectChange,
  row: ObjectiveRow,
  work: Work<Result>,
): Promise<Result> {
  const objective = new ObjectiveChange(project, row);
  const result = await work(objective);
  await concludeChange(objective);
  return result;
}

/** Starts whatever turns the change called for. So all the wakes of one transaction go out together. */
export async function concludeChange(objective: ObjectiveChange): Promise<void> {
  if (objective.stirred) await advance(objective);
  objective.save();
}

export async function loadObjective(db: Database, { projectId, number }: ObjectiveKey): Promise<ObjectiveRow> {
  const [row] = await byNumber(db, { projectId, number });
  if (row) return row;
  throw new Rejection('not-found', `This project has no objective ${objectiveRef(number)}. List its objectives.`);
}

export function requireOpen(objective: ObjectiveChange): void {
  if (objective.closed) {
    throw new Rejection(
      'conflict',
      `${objective.ref} is already ${objective.row.status}. Give the team a new objective.`,
    );
  }
}
