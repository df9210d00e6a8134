import {
  type Approver,
  type BoardTask,
  PERSON,
  say,
  type Task,
  type TaskChange,
  type TaskMove,
  type UnlandedWork,
} from '@lampson/contracts';
import { and, eq } from 'drizzle-orm';
import { type ObjectiveKey, requireOpen } from '../changes/objective-change.ts';
import { only, RequestError } from '../database.ts';
import { changeAsPerson } from '../scheduling/change-objective.ts';
import { type ObjectiveRow, objectives, tasks } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { applyMove } from './move-task.ts';
import { allReports, signedText, withReports } from './reports.ts';

export async function objectiveOfTask({ db }: Store, projectId: number, id: number): Promise<ObjectiveRow> {
  const [found] = await prepared(
    db
      .select({ row: objectives })
      .from(tasks)
      .innerJoin(objectives, eq(objectives.id, tasks.objectiveId))
      .where(and(eq(tasks.projectId, projectId), eq(tasks.id, id))),
  );
  if (found) return found.row;
  throw new RequestError('not-found', say('board.notFound', { id }));
}

/** With no `id`, it adds a task. */
export function moveTaskAsPerson(
  store: Store,
  key: ObjectiveKey,
  { id, notes, ...change }: TaskChange & { id?: number },
  unlanded: UnlandedWork[],
  person: Approver | null,
): Promise<Task> {
  return changeAsPerson(store, key, person, async (objective) => {
    requireOpen(objective);
    const read = async (task: BoardTask): Promise<Task> =>
      only(withReports([task], await allReports(objective.tx, [objective.row.id], task.id)));
    const before = (await objective.tasks()).find((task) => task.id === id);
    const meant = before && notes !== undefined ? meaningOf(notes, await read(before)) : { brief: notes };
    const { report = meant.report, brief = meant.brief, ...rest } = change;
    const edit = { change: { ...rest, brief }, report };
    const move: TaskMove = id === undefined ? { action: 'add', ...edit } : { action: 'update', id, ...edit };
    const moved = await applyMove(objective, PERSON, move, unlanded);
    if ('refused' in moved) throw RequestError.of(moved);
    objective.progress();
    return read(moved.task);
  });
}

/** A program may send back the notes that it read, with more at their end. Only that is then new. */
function meaningOf(notes: string, task: Task): { brief?: string; report?: string } {
  if (task.reports.length === 0 && (task.creator === PERSON || task.brief === '')) return { brief: notes };
  const signed = task.reports.map(signedText);
  const report = [task.brief.trim(), ...signed].reduce(
    (rest, known) => (rest.startsWith(known) ? rest.slice(known.length).trimStart() : rest),
    notes.trimStart(),
  );
  if (!signed.some((known) => report.includes(known))) return { report };
  throw new RequestError('conflict', say('board.notesChanged', { id: task.id }));
}
