import { type EntryKind, isClosed, objectiveRef, type Team, type Wake } from '@lampson/contracts';
import { OrgChart } from '@lampson/rules';
import { loadTasks } from '../board/load-tasks.ts';
import type { Database } from '../database.ts';
import type { ProjectChange } from '../projects/project-change.ts';
import { type ObjectiveRow, objectives, type TaskRow, wakes } from '../schema/index.ts';
import { insertRow, updateRow } from '../statement.ts';

/** One objective within a project's transaction. Its row is written once, by `save`. */
export class ObjectiveChange {
  chart: OrgChart;
  /** Something happened that may give a member a turn, or leave the team with none. */
  stirred = false;
  progressed = false;
  private changed: Partial<ObjectiveRow> = {};

  constructor(
    readonly project: ProjectChange,
    readonly row: Readonly<ObjectiveRow>,
    private board?: TaskRow[] | Promise<TaskRow[]>,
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
  async tasks(): Promise<TaskRow[]> {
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

  record(actor: string, kind: EntryKind, text: string, ref: string = this.ref): void {
    this.project.record({ objective: this.row.number, actor, kind, ref, text });
  }

  wake(list: Wake[]): void {
    if (list.length === 0 || this.closed) return;
    for (const wake of list) this.project.send(insertRow(this.tx, wakes, { ...wake, objectiveId: this.row.id }));
    this.stirred = true;
  }

  /** Restarts the counts that lead to a stall question and to the progress breaker. */
  progress(): void {
    this.progressed = true;
    this.set({ stalls: 0, turnsWithoutProgress: 0 });
  }

  tickAt(at: Date | null): void {
    if (Number(at) === Number(this.row.tickAt)) return;
    this.set({ tickAt: at });
    if (at) this.project.ring(tickKey(this.row.id, at), { kind: 'tick', objective: this.row.id }, at);
  }

  save(): void {
    if (Object.keys(this.changed).length === 0) return;
    const fields = { ...this.changed, updatedAt: this.project.now };
    this.changed = {};
    this.project.send(updateRow(this.tx, objectives, { id: this.row.id }, fields));
  }
}

export function tickKey(objectiveId: number, at: Date): string {
  return `tick-${objectiveId}-${Number(at)}`;
}
