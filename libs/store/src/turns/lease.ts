import type { Step } from '@lampson/contracts';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { settleCall } from '../budgets/settle-call.ts';
import { changeProject, type ProjectChange } from '../changes/project-change.ts';
import { leaseEnd, type LoadedTurn, loadTurn, TurnChange } from '../changes/turn-change.ts';
import { withinObjective } from '../scheduling/change-objective.ts';
import { enqueueTurn } from '../scheduling/schedule.ts';
import { steps, turns } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { HeldTurn } from './held-turn.ts';

/**
 * Takes a turn that is queued, or whose worker let its lease run out. Null when the job is out of date.
 * Naming the turn's project saves asking for it.
 */
export async function leaseTurn(store: Store, id: number, knownProject?: number): Promise<HeldTurn | null> {
  const projectId = knownProject ?? (await loadTurn(store.db, id))?.objective.projectId;
  if (projectId === undefined) return null;

  return changeProject(store, projectId, async (project) => {
    const taken = await prepared(
      project.tx
        .update(turns)
        .set({ status: 'running', fence: sql`${turns.fence} + 1`, dueAt: leaseEnd() })
        .where(and(eq(turns.id, id), sql`(status = 'queued' or status = 'running' and due_at < clock_timestamp())`))
        .returning({ id: turns.id }),
    );
    const loaded = taken.length > 0 ? await loadTurn(project.tx, id) : undefined;
    if (!loaded) return null;
    // A queue that has outlived its database can name a turn of another project, whose lock is not held.
    if (loaded.objective.projectId !== projectId) throw new Error(`Turn ${id} is not of project ${projectId}`);
    const journal = loaded.row.fence === 1 ? [] : await takeUp(project, loaded);
    return new HeldTurn(store, project.project.path, loaded.row, loaded.objective, journal);
  });
}

/** Charges the call that the last holder left in flight, and gives the journal so far. */
async function takeUp(project: ProjectChange, loaded: LoadedTurn): Promise<Step[]> {
  const journal = await project.tx.select().from(steps).where(eq(steps.turnId, loaded.row.id)).orderBy(steps.position);
  await withinObjective(project, loaded.objective, async (objective) => {
    const turn = new TurnChange(objective, loaded, journal.length);
    await settleCall(turn, { basis: 'interrupted' });
    await turn.save();
  });
  return journal.map(({ step }) => step);
}

/** Extends the leases, and gives the turns whose lease another worker has taken. */
export async function renewLeases({ db }: Store, held: HeldTurn[]): Promise<HeldTurn[]> {
  const leases = held.map(({ turn }) => sql`(${turn.id}::int, ${turn.fence}::int)`);
  // A row that a transaction holds is skipped, so that this never waits in a different order than it does.
  const renewable = db
    .select({ id: turns.id })
    .from(turns)
    .where(sql`(${turns.id}, ${turns.fence}) in (${sql.join(leases, sql`, `)}) and status = 'running'`)
    .for('no key update', { skipLocked: true });
  await db.update(turns).set({ dueAt: leaseEnd() }).where(inArray(turns.id, renewable));
  const ids = held.map(({ turn }) => turn.id);
  const current = await db.select({ id: turns.id, fence: turns.fence }).from(turns).where(inArray(turns.id, ids));
  const fences = new Map(current.map(({ id, fence }) => [id, fence]));
  return held.filter(({ turn }) => fences.get(turn.id) !== turn.fence);
}

/** Lets go of a turn in mid-journal, so that another worker takes it at once. */
export function handOver(held: HeldTurn): Promise<void> {
  return held.change(async (turn) => {
    await settleCall(turn, { basis: 'interrupted' });
    turn.set({ status: 'queued' });
    enqueueTurn(turn.objective, turn.row);
  });
}
