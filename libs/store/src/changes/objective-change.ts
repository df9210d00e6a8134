import {
  type Approver,
  type Assignment,
  type EntryKind,
  isClosed,
  objectiveRef,
  PERSON,
  say,
  type Team,
  type Translatable,
  type Wake,
  type Words,
} from '@lampson/contracts';
import { OrgChart } from '@lampson/rules';
import { and, eq } from 'drizzle-orm';
import { type Database, only, RequestError } from '../database.ts';
import { type ObjectiveRow, objectives, projects, type TaskRow, tasks, wakes } from '../schema/index.ts';
import { insertRow, prepared, updateRow } from '../statement.ts';
import type { ProjectChange } from './project-change.ts';

export interface ObjectiveKey {
  projectId: number;
  number: number;
}

/** One objective within a project's transaction. Its row is written by `save`. */
export class ObjectiveChange {
  chart: OrgChart;
  /** Who makes this change, when it is a person with a name. */
  person: Approver | null = null;
  progressed = false;
  private changed: Partial<ObjectiveRow> = {};
  private readonly notices: Wake[] = [];
  private board?: Promise<TaskRow[]>;

  constructor(
    readonly project: ProjectChange,
    readonly row: Readonly<ObjectiveRow>,
  ) {
    this.chart = new OrgChart(row.team);
  }

  get tx(): Database {
    return this.project.tx;
  }

  get ref(): string {
    return objectiveRef(this.row.number);
  }

  get closed(): boolean {
    return isClosed(this.row.status);
  }

  /** Read once in a transaction. `saveTask` keeps the list in step. */
  tasks(): Promise<TaskRow[]> {
    return (this.board ??= loadTasks(this));
  }

  /** After a write to its tasks that did not go through `saveTask`. */
  forgetTasks(): void {
    this.board = undefined;
  }

  set(fields: Partial<ObjectiveRow>): void {
    Object.assign(this.row, fields);
    Object.assign(this.changed, fields);
  }

  setTeam(team: Team): void {
    this.chart = new OrgChart(team);
    this.set({ team, lead: this.chart.lead });
  }

  /** What a named person decides is recorded with their name. */
  record<Given extends Words>(
    actor: string,
    kind: EntryKind,
    words: Translatable<Given>,
    ref: string = this.ref,
  ): void {
    const text: Words = words;
    const signer = actor === PERSON && kind !== 'message' ? this.person : null;
    this.project.record({ objective: this.row.number, actor, kind, ref, text }, signer);
  }

  async wake(list: Wake[]): Promise<void> {
    if (this.closed) return;
    for (const wake of list) await insertRow(this.tx, wakes, { ...wake, objectiveId: this.row.id });
  }

  /** Tells a member something before its next model call, and does not wake it. */
  tell(agent: string, text: string): void {
    this.notices.push({ agent, reason: 'notice', text });
  }

  /** Restarts the counts that lead to a stall question and to the progress breaker. */
  progress(): void {
    this.progressed = true;
    this.set({ stalls: 0, turnsWithoutProgress: 0 });
  }

  tickAt(at: Date | null): void {
    if (Number(at) === Number(this.row.tickAt)) return;
    this.set({ tickAt: at });
    if (at) this.project.enqueue(tickKey(this.row.id, at), { kind: 'tick', objective: this.row.id }, at);
  }

  async save(): Promise<void> {
    await this.wake(this.notices.splice(0));
    const { changed } = this;
    const names = Object.keys(changed);
    if (names.length === 0) return;
    this.changed = {};
    const updatedAt = names.some((name) => name !== 'tickAt') ? this.project.now : undefined;
    await updateRow(this.tx, objectives, { id: this.row.id }, { ...changed, updatedAt });
  }
}

export function tickKey(objectiveId: number, at: Date): string {
  return `tick-${objectiveId}-${Number(at)}`;
}

export async function loadObjective(db: Database, { projectId, number }: ObjectiveKey): Promise<ObjectiveRow> {
  const [row] = await prepared(
    db
      .select()
      .from(objectives)
      .where(and(eq(objectives.projectId, projectId), eq(objectives.number, number))),
  );
  if (row) return row;
  throw new RequestError('not-found', say('objectives.notFound', { ref: objectiveRef(number) }));
}

export function loadTasks({ tx, row }: { tx: Database; row: { id: number } }): Promise<TaskRow[]> {
  return prepared(tx.select().from(tasks).where(eq(tasks.objectiveId, row.id)).orderBy(tasks.id));
}

/** The objective as git-guard knows it. */
export async function assignmentOf(db: Database, { projectId, number, team }: ObjectiveRow): Promise<Assignment> {
  const { path } = only(await db.select({ path: projects.path }).from(projects).where(eq(projects.id, projectId)));
  return { project: path, objective: number, team };
}

export function requireOpen(objective: ObjectiveChange): void {
  if (!objective.closed) return;
  throw new RequestError(
    'conflict',
    say('objectives.closed', { ref: objective.ref, status: say(`terms.objective.${objective.row.status}`) }),
  );
}
