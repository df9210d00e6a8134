import { randomUUID } from 'node:crypto';
import {
  type Approver,
  inEnglish,
  LAMPSON,
  PERSON,
  ROUTINE_LIMITS,
  say,
  shortened,
  type Translatable,
  worded,
  type Words,
} from '@lampson/contracts';
import { timesAfter } from '@lampson/rules';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { only, unixSeconds } from '../database.ts';
import { notifications, type RoutineRow, routineRuns, routines } from '../schema/index.ts';
import type { ObjectiveChange } from './objective-change.ts';
import type { ProjectChange } from './project-change.ts';

const RECORDS_AT_ONCE = 1_000;
const TITLE_CHARS = 60;
const RESULT_CHARS = 500;

/** One routine within a project's transaction. `now` is by the routines' clock. */
export class RoutineChange {
  constructor(
    readonly project: ProjectChange,
    readonly row: Readonly<RoutineRow>,
    readonly now: Date = project.now,
  ) {}

  get title(): string {
    const { name, text } = this.row;
    return inEnglish(shortened(name || text.replace(/\s+/g, ' '), TITLE_CHARS));
  }

  async set(fields: Partial<RoutineRow>): Promise<void> {
    Object.assign(this.row, fields);
    await this.project.tx.update(routines).set(fields).where(eq(routines.id, this.row.id));
  }

  record<Given extends Words>(actor: string, text: Translatable<Given>, person: Approver | null = null): void {
    const signed: Words = person ? [text, say('routines.signed', { name: person.name })] : text;
    this.project.record({ objective: null, actor, kind: 'routine_changed', ref: `R-${this.row.id}`, text: signed });
  }

  /** The due times that have come and have no record, oldest first. */
  overdue(most: number): Date[] {
    const { nextAt, schedule, timeZone } = this.row;
    if (!nextAt || nextAt > this.now) return [];
    const found = [nextAt];
    for (const instant of timesAfter(schedule, timeZone, Number(nextAt))) {
      if (found.length === most || instant > Number(this.now)) break;
      found.push(new Date(instant));
    }
    return found;
  }

  /** Records all the overdue times but the latest as missed. False when a batch was not enough. */
  async passMissed(): Promise<boolean> {
    const missed = this.overdue(RECORDS_AT_ONCE + 1);
    const nextAt = missed.pop();
    if (missed.length === 0) return true;
    const record = { routineId: this.row.id, at: this.now, skipped: say('routines.missed') };
    await this.project.tx.insert(routineRuns).values(missed.map((dueAt) => ({ ...record, dueAt })));
    await this.set({ nextAt, leaseEndsAt: null });
    return missed.length < RECORDS_AT_ONCE;
  }

  /** Before its times change: those that have come get their records. */
  async dropOverdue(): Promise<void> {
    while (!(await this.passMissed()));
    const [dueAt] = this.overdue(1);
    if (!dueAt) return;
    const record = { routineId: this.row.id, dueAt, at: this.now, skipped: say('routines.overtaken') };
    await this.project.tx.insert(routineRuns).values(record);
  }

  async turnOff(offReason: Words | null): Promise<void> {
    await this.dropOverdue();
    await this.set({ nextAt: null, leaseEndsAt: null, offReason });
  }

  /** At the third in a row the routine is turned off, with one item in the inbox. */
  async countFailure(last: Words): Promise<void> {
    const { id, nextAt } = this.row;
    const failures = this.row.failures + 1;
    await this.set({ failures });
    if (failures < ROUTINE_LIMITS.failures || !nextAt) return;
    const reason = say('routines.failedOften', { id, title: this.title, n: failures, last });
    const { tx, project, now } = this.project;
    const { item } = only(await tx.execute<{ item: number }>(sql`select nextval('inbox_ids')::int as item`));
    await this.turnOff(reason);
    await this.set({ item, itemAt: now });
    this.record(LAMPSON, reason);
    await tx.insert(notifications).values({
      notification: {
        id: randomUUID(),
        event: 'pause',
        project: project.slug,
        objective: null,
        item,
        ...worded({
          title: say('routines.notification', { project: project.name }),
          message: shortened(reason, RESULT_CHARS),
        }),
        path: `/inbox/${item}`,
        at: unixSeconds(now),
      },
    });
  }
}

/** When a routine's objective is done or has failed. One that was cancelled says nothing about the routine. */
export async function noteRunOutcome({ tx, row, project, ref }: ObjectiveChange): Promise<void> {
  const [run] = await tx
    .select({ routine: routines })
    .from(routineRuns)
    .innerJoin(routines, eq(routines.id, routineRuns.routineId))
    .where(eq(routineRuns.objectiveId, row.id));
  if (!run) return;
  const routine = new RoutineChange(project, run.routine);
  if (row.status === 'done') return routine.set({ failures: 0 });
  await routine.countFailure(say('routines.objectiveFailed', { ref, result: shortened(row.result, RESULT_CHARS) }));
}

/** Those of one team, or else all of the project's, whose inbox items then go too. */
export async function turnRoutinesOff(project: ProjectChange, person: Approver | null, team?: string): Promise<void> {
  const { tx } = project;
  const here = and(
    eq(routines.projectId, project.project.id),
    team === undefined ? undefined : eq(routines.team, team),
  );
  const reason = say(team === undefined ? 'routines.projectForgotten' : 'routines.teamDeleted');
  await tx
    .update(routines)
    .set({ item: null, itemAt: null })
    .where(and(here, isNotNull(routines.item)));
  for (const row of await tx
    .select()
    .from(routines)
    .where(and(here, isNotNull(routines.nextAt)))) {
    const routine = new RoutineChange(project, row);
    await routine.turnOff(reason);
    routine.record(PERSON, say('routines.turnedOffFor', { reason }), person);
  }
}
