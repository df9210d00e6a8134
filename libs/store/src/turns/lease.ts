import { and, eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import { callInFlight } from '../budgets/call-in-flight.ts';
import { settleCall } from '../budgets/settle-call.ts';
import type { Database } from '../database.ts';
import { withinObjective } from '../objectives/change-objective.ts';
import { readAndChange } from '../projects/project-change.ts';
import { type ObjectiveRow, objectives, steps, type TurnRow, turns } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { ringTurn } from './advance.ts';
import { HeldTurn } from './held-turn.ts';
import { leaseEnd, TurnChange } from './turn-change.ts';

type ById = Slots<{ id: number }>;

const objectiveOfTurn = statement((db, $: ById) =>
  db
    .select(getTableColumns(objectives))
    .from(turns)
    .innerJoin(objectives, eq(objectives.id, turns.objectiveId))
    .where(eq(turns.id, $.id)),
);

const takeLease = statement((db, $: ById) =>
  db
    .update(turns)
    .set({ status: 'running', fence: sql`${turns.fence} + 1`, dueAt: leaseEnd() })
    .where(and(eq(turns.id, $.id), sql`(status = 'queued' or status = 'running' and due_at < clock_timestamp())`))
    .returning(),
);

/**
 * Takes a turn that is queued, or whose worker let its lease run out. Null when the job was a stale doorbell.
 * Naming the turn's project saves asking for it.
 */
export async function leaseTurn(store: Store, turnId: number, knownProject?: number): Promise<HeldTurn | null> {
  const turn = { id: turnId };
  const projectId = knownProject ?? (await objectiveOfTurn(store.db, turn))[0]?.projectId;
  if (projectId === undefined) return null;

  const lease = (tx: Database): Promise<[TurnRow[], ObjectiveRow[]]> =>
    Promise.all([takeLease(tx, turn), objectiveOfTurn(tx, turn)]);
  return readAndChange(store, projectId, lease, async (project, [[row], [objective]]) => {
    if (!row || !objective) return null;
    // A queue that has outlived its database can name a turn of another project, whose lock is not held.
    if (objective.projectId !== projectId) throw new Error(`Turn ${turnId} is not of project ${projectId}`);
    if (row.fence === 1) return new HeldTurn(store, project.project.path, row, objective, []);

    const { tx } = project;
    const journal = await tx.select().from(steps).where(eq(steps.turnId, turnId)).orderBy(steps.position);
    await withinObjective(project, objective, async (change) => {
      const resumed = new TurnChange(change, row, journal.length, await callInFlight(tx, turn));
      await settleCall(resumed, { basis: 'interrupted' });
      resumed.save();
    });
    const taken = journal.map(({ step }) => step);
    return new HeldTurn(store, project.project.path, row, objective, taken);
  });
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
