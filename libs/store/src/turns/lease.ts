import { and, eq, inArray, sql } from 'drizzle-orm';
import { settleCall } from '../budgets/settle-call.ts';
import { withinObjective } from '../objectives/change-objective.ts';
import { changeProject } from '../projects/project-change.ts';
import { objectives, steps, turns } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { only } from '../database.ts';
import { ringTurn } from './advance.ts';
import { HeldTurn } from './held-turn.ts';
import { leaseEnd, TurnChange } from './turn-change.ts';

type ById = Slots<{ id: number }>;

const projectOfTurn = statement((db, $: ById) =>
  db
    .select({ projectId: objectives.projectId })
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

const objectiveById = statement((db, $: ById) => db.select().from(objectives).where(eq(objectives.id, $.id)));

/** Takes a turn that is queued, or whose worker let its lease run out. Null when the job was a stale doorbell. */
export async function leaseTurn(store: Store, turnId: number): Promise<HeldTurn | null> {
  const [owner] = await projectOfTurn(store.db, { id: turnId });
  if (!owner) return null;

  return changeProject(store, owner.projectId, async (project) => {
    const { tx } = project;
    const [row] = await takeLease(tx, { id: turnId });
    if (!row) return null;
    const objective = only(await objectiveById(tx, { id: row.objectiveId }));
    if (row.fence === 1) return new HeldTurn(store, project.project.path, row, objective, []);

    const journal = await tx.select().from(steps).where(eq(steps.turnId, turnId)).orderBy(steps.position);
    await withinObjective(project, objective, async (change) => {
      const turn = new TurnChange(change, row, journal.length);
      await settleCall(turn, { basis: 'interrupted' });
      turn.save();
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
