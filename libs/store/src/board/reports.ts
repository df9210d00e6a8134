import type { BoardTask, Report, Task, TaskRecord } from '@lampson/contracts';
import { and, desc, eq, inArray, lte, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { type Database, unixSeconds } from '../database.ts';
import { reports } from '../schema/index.ts';
import { isAnyOf, prepared } from '../statement.ts';

type ReportRow = typeof reports.$inferSelect;

/** More than a request has room for. */
const MOST_READ = { tasks: 100, reportsEach: 20 };

export function taskOf({ id, title, status, owner, brief, depends, creator }: BoardTask): BoardTask {
  return { id, title, status, owner, brief, depends, creator };
}

function reportOf({ id, author, text, createdAt }: Omit<ReportRow, 'objectiveId' | 'task'>): Report {
  return { id, author, text, at: unixSeconds(createdAt) };
}

/** Of these objectives, or of one task of theirs, oldest first. */
export function allReports(db: Database, objectiveIds: number[], task?: number): Promise<ReportRow[]> {
  const ofTask = task === undefined ? undefined : eq(reports.task, task);
  return prepared(
    db
      .select()
      .from(reports)
      .where(and(isAnyOf(reports.objectiveId, objectiveIds), ofTask))
      .orderBy(reports.id),
  );
}

export function signedText({ author, text }: Report): string {
  return `[${author}] ${text}`;
}

/** The tasks as the API gives them. */
export function withReports(tasks: BoardTask[], rows: ReportRow[]): Task[] {
  const byTask = Map.groupBy(rows, ({ task }) => task);
  return tasks.map((task) => {
    const own = (byTask.get(task.id) ?? []).map(reportOf);
    const notes = [task.brief, ...own.map(signedText)].filter(Boolean).join('\n\n');
    return { ...taskOf(task), notes, reports: own };
  });
}

/** The tasks of one objective, each with its latest reports. */
export async function taskRecords(
  db: Database,
  objectiveId: number,
  tasks: BoardTask[],
  reportsEach: number,
): Promise<TaskRecord[]> {
  if (tasks.length === 0) return [];
  const { task, id, author, text, createdAt } = reports;
  const ids = tasks.map((each) => each.id);
  const ranked = db
    .select({
      task,
      id,
      author,
      text,
      createdAt,
      age: sql<number>`row_number() over (partition by ${task} order by ${desc(id)})`.as('age'),
      total: sql`count(*) over (partition by ${task})`.mapWith(Number).as('total'),
    })
    .from(reports)
    .where(and(eq(reports.objectiveId, objectiveId), inArray(task, ids)))
    .as('ranked');
  const rows = await db.select().from(ranked).where(lte(ranked.age, reportsEach)).orderBy(ranked.id);
  const byTask = Map.groupBy(rows, (row) => row.task);
  return tasks.map((each) => {
    const own = byTask.get(each.id) ?? [];
    return { ...taskOf(each), reports: own.map(reportOf), reportCount: own[0]?.total ?? 0 };
  });
}

/** The first of these tasks of the objective, in this order. */
export async function recordsOf(
  objective: ObjectiveChange,
  ids: number[],
  reportsEach: number = MOST_READ.reportsEach,
): Promise<TaskRecord[]> {
  if (ids.length === 0) return [];
  const byId = new Map((await objective.tasks()).map((task) => [task.id, task]));
  const tasks = [...new Set(ids)].flatMap((id) => byId.get(id) ?? []).slice(0, MOST_READ.tasks);
  return taskRecords(objective.tx, objective.row.id, tasks, reportsEach);
}

export function countReports({ tx, row }: ObjectiveChange): Promise<number> {
  return tx.$count(reports, eq(reports.objectiveId, row.id));
}

/** Models send a task's notes again with each move. The brief, or the author's last report, is no new report. */
export async function isRepeat(
  objective: ObjectiveChange,
  task: BoardTask,
  author: string,
  text: string,
): Promise<boolean> {
  const [record] = await recordsOf(objective, [task.id], 1);
  const last = record?.reports[0];
  return text === task.brief.trim() || (last?.author === author && last.text === text);
}

/** Stores the report that the ledger's last entry tells of. */
export async function saveReport(
  { tx, row, project }: ObjectiveChange,
  task: number,
  author: string,
  text: string,
): Promise<void> {
  await tx.insert(reports).values({ objectiveId: row.id, task, id: project.project.lastEntry, author, text });
}
