import type { Step } from '@lampson/contracts';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { settleCall } from '../budgets/settle-call.ts';
import { withinObjective } from '../objectives/change-objective.ts';
import { type ProjectChange, readAndChange } from '../projects/project-change.ts';
import { steps, turns } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { ringTurn } from './advance.ts';
import { HeldTurn } from './held-turn.ts';
import { type LoadedTurn, loadTurn } from './load-turn.ts';
import { leaseEnd, TurnChange } from './turn-change.ts';

const takeLease = statement((db, $: Slots<{ id: number }>) =>
  db
    .update(turns)
    .set({ status: 'running', fence: sql`${turns.fence} + 1`, dueAt: leaseEnd() })
    .where(and(eq(turns.id, $.id), sql`(status = 'queued' or status = 'running' and due_at < clock_timestamp())`))
    .returning({ id: turns.id }),
);

/**
 * Takes a turn that is queued, or whose worker let its lease run out. Null when the job was a stale doorbell.
 * Naming the turn's project saves asking for it.
 */
export async function leaseTurn(store: Store, id: number, knownProject?: number): Promise<HeldTurn | null> {
  const projectId = knownProject ?? (await loadTurn(store.db, id))?.objective.projectId;
  if (projectId === undefined) return null;

  return readAndChange(
    store,
    projectId,
    (tx) => Promise.all([takeLease(tx, { id }), loadTurn(tx, id)]),
    async (project, [taken, loaded]) => {
      if (taken.length === 0 || !loaded) return null;
      // A queue that has outlived its database can name a turn of another project, whose lock is not held.
      if (loaded.objective.projectId !== projectId) throw new Error(`Turn ${id} is not of project ${projectId}`);
      const journal = loaded.row.fence === 1 ? [] : await takeUp(project, loaded);
      return new HeldTurn(store, project.project.path, loaded.row, loaded.objective, journal);
    },
  );
}

/** Charges the call that the last holder left in flight, and gives the journal so far. */
async function takeUp(project: ProjectChange, loaded: LoadedTurn): Promise<Step[]> {
  const journal = await project.tx.select().from(steps).where(eq(steps.turnId, loaded.row.id)).orderBy(steps.position);
  await withinObjective(project, loaded.objective, async (objective) => {
    const turn = new TurnChange(objective, loaded, journal.length);
    await settleCall(turn, { basis: 'interrupted' });
    turn.save();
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
    ringTurn(turn.objective, turn.row);
  });
}
