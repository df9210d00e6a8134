import { type Approver, isClosed, LAMPSON, objectiveRef, say } from '@lampson/contracts';
import { nextTimes, runBudget, wallText } from '@lampson/rules';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { RoutineChange } from '../changes/routine-change.ts';
import { only, RequestError } from '../database.ts';
import { queueObjective } from '../objectives/start-objective.ts';
import { objectives, type RoutineRow, routineRuns, routines } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { changeRoutine, type Clock, type RoutineKey } from './load-routine.ts';
import { type Prepared, prepareRun, type Preparing, type Skip } from './prepare-run.ts';
import { monthOf, reservedInMonth } from './read-routines.ts';

/** It is not renewed. Whoever takes over a slow `if` waits in git-guard for the same verdict, and one of the two records it. */
const LEASE_MS = 20_000;

export interface Running extends Preparing {
  store: Store;
  clock: Clock;
}

/** The routines that need a worker soonest, each with that time. */
export function upcomingRoutines({ db }: Store, limit: number): Promise<(RoutineKey & { at: Date })[]> {
  const at = sql`coalesce(lease_ends_at, next_at)`.mapWith(routines.nextAt);
  return db
    .select({ id: routines.id, projectId: routines.projectId, at })
    .from(routines)
    .where(isNotNull(routines.nextAt))
    .orderBy(at)
    .limit(limit);
}

/**
 * Gives a routine's due time its record, unless another worker does. The record, its objective and the next due time
 * commit together, so a kill leaves all three or none.
 */
export async function runDue(running: Running, key: RoutineKey): Promise<void> {
  const { store, clock } = running;
  try {
    const taken = await changeRoutine(store, key, clock, takeDue);
    if (!taken) return;
    const { row, path } = taken;
    const prepared = await prepareRun(running, path, row, row.nextAt);
    await changeRoutine(store, key, clock, async (routine) => {
      const isSame = routine.row.revision === row.revision && Number(routine.row.nextAt) === Number(row.nextAt);
      if (isSame) await recordRun(routine, row.nextAt, prepared);
    });
  } catch (error) {
    // It was removed meanwhile.
    if (!(error instanceof RequestError && error.kind === 'not-found')) throw error;
  }
}

/** A run that the person asks for, also of a routine that is off. It is skipped as any other. Gives its record's id. */
export async function runNow(running: Running, key: RoutineKey, person: Approver | null): Promise<number> {
  const { store, clock } = running;
  const { row, path, allowed } = await changeRoutine(store, key, clock, async (routine) => ({
    ...subjectOf(routine),
    allowed: await allowance(routine),
  }));
  const prepared = 'skipped' in allowed ? allowed : await prepareRun(running, path, row, null);
  return changeRoutine(store, key, clock, (routine) => recordRun(routine, null, prepared, person));
}

function subjectOf({ row, project }: RoutineChange): { row: RoutineRow; path: string } {
  return { row, path: project.project.path };
}

async function takeDue(routine: RoutineChange): Promise<{ row: RoutineRow; path: string } | null> {
  const { row, now } = routine;
  if (!row.nextAt || (row.leaseEndsAt ?? row.nextAt) > now) return null;
  // Another folder has taken its project's place.
  if (routine.project.project.forgotten) return routine.turnOff(say('routines.projectForgotten')).then(() => null);
  // An `if` that was begun may have consumed what it found, so its time is finished before any later one.
  const wasBegun = row.leaseEndsAt !== null && row.command !== '';
  if (!wasBegun && !(await routine.passMissed())) return null;
  const allowed = await allowance(routine);
  if ('skipped' in allowed) return recordRun(routine, row.nextAt, allowed).then(() => null);
  await routine.set({ leaseEndsAt: new Date(Number(now) + LEASE_MS) });
  return subjectOf(routine);
}

async function allowance({ row, now, project: { tx } }: RoutineChange): Promise<{ budgetTokens: number } | Skip> {
  const [last] = await tx
    .select({ number: objectives.number, status: objectives.status })
    .from(routineRuns)
    .innerJoin(objectives, eq(objectives.id, routineRuns.objectiveId))
    .where(and(eq(routineRuns.routineId, row.id), isNotNull(routineRuns.objectiveId)))
    .orderBy(desc(routineRuns.objectiveId))
    .limit(1);
  if (last && !isClosed(last.status)) return { skipped: say('routines.stillOpen', { ref: objectiveRef(last.number) }) };
  const { monthlyTokens: cap } = row;
  const [{ spent }, reserved] =
    cap > 0 ? await Promise.all([monthOf(tx, row, now), reservedInMonth(tx, row, now)]) : [{ spent: 0 }, 0];
  const budgetTokens = runBudget(row, spent + reserved);
  if (budgetTokens !== null) return { budgetTokens };
  const reached = say('routines.capReached', { spent, cap });
  return { skipped: reserved > 0 ? [reached, say('routines.capReserved', { reserved })] : reached };
}

/** `due` is null for a run that the person asked for, and `person` is who did. */
async function recordRun(
  routine: RoutineChange,
  due: Date | null,
  prepared: Prepared,
  person: Approver | null = null,
): Promise<number> {
  const { row, now, project } = routine;
  const outcome = 'skipped' in prepared ? prepared : await start(routine, due, prepared, person);
  const record = { ...outcome, routineId: row.id, dueAt: due ?? now, at: now, manual: due === null };
  const { id } = only(await project.tx.insert(routineRuns).values(record).returning({ id: routineRuns.id }));
  if (due) {
    const [nextAt = null] = nextTimes(row.schedule, row.timeZone, due, 1);
    await routine.set({ nextAt, leaseEndsAt: null, offReason: nextAt ? null : say('routines.over') });
  }
  if ('skipped' in outcome && outcome.broken) {
    routine.record(LAMPSON, outcome.skipped);
    await routine.countFailure(outcome.skipped);
  }
  return id;
}

async function start(
  routine: RoutineChange,
  due: Date | null,
  { team, output }: Exclude<Prepared, Skip>,
  person: Approver | null,
): Promise<{ objectiveId: number } | Skip> {
  const { id, text, timeZone: tz, roundSeconds, preapprove, approver, passAsk, budgetTokens: wanted } = routine.row;
  if (routine.project.project.forgotten) return { skipped: say('routines.projectForgotten') };
  const allowed = await allowance(routine);
  if ('skipped' in allowed) return allowed;
  const { budgetTokens } = allowed;
  const outside = output ? { source: "the output of the routine's `if` command", text: output } : undefined;
  const order = {
    team,
    text,
    outside,
    budgetTokens,
    roundSeconds,
    person,
    preapproved: preapprove,
    approver,
    askHandoffs: passAsk,
  };
  let objectiveId = 0;
  await queueObjective(routine.project, order, async (objective) => {
    objectiveId = objective.row.id;
    const origin = due ? say('routines.gave', { id, time: wallText(due, tz), tz }) : say('routines.gaveNow', { id });
    objective.record(LAMPSON, 'notice', origin);
    if (budgetTokens !== wanted)
      objective.record(LAMPSON, 'notice', say('routines.budgetCut', { tokens: budgetTokens }));
  });
  return { objectiveId };
}
