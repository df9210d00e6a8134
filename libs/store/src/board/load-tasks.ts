import { eq } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { type TaskRow, tasks } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';

const tasksOf = statement((db, $: Slots<{ id: number }>) =>
  db.select().from(tasks).where(eq(tasks.objectiveId, $.id)).orderBy(tasks.id),
);

export function loadTasks({ tx, row }: { tx: Database; row: { id: number } }): Promise<TaskRow[]> {
  return tasksOf(tx, row);
}
