import { and, eq, isNull, lt, ne, notExists, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { objectives, projects, steps, turns } from '../schema/index.ts';
import type { Store } from '../store.ts';

/**
 * Empties the tool results of one objective that closed over `days` ago, and says which. Null when none is left.
 * It takes no project's lock: nothing else writes an ended turn's journal, and workers may do this side by side.
 */
export async function removeOldOutput(
  { db }: Store,
  days: number,
): Promise<{ project: string; objective: number } | null> {
  const openTurns = db
    .select()
    .from(turns)
    .where(and(eq(turns.objectiveId, objectives.id), ne(turns.status, 'ended')));
  const [old] = await db
    .select({ id: objectives.id, objective: objectives.number, project: projects.slug })
    .from(objectives)
    .innerJoin(projects, eq(projects.id, objectives.projectId))
    .where(
      and(
        sql`${objectives.status} in ('done', 'failed', 'cancelled')`,
        isNull(objectives.outputRemovedAt),
        lt(objectives.updatedAt, sql`now() - make_interval(days => ${days})`),
        notExists(openTurns),
      ),
    )
    .limit(1);
  if (!old) return null;

  const { id, ...place } = old;
  for (const turn of await db.select({ id: turns.id }).from(turns).where(eq(turns.objectiveId, id))) {
    await emptyResults(db, turn.id);
  }
  await db.update(objectives).set({ outputRemovedAt: new Date() }).where(eq(objectives.id, id));
  return place;
}

/** The steps are read here because Postgres cannot look inside JSON that holds NUL. */
async function emptyResults(db: Database, turnId: number): Promise<void> {
  for (const { position, step } of await db.select().from(steps).where(eq(steps.turnId, turnId))) {
    if (step.kind !== 'result' || step.result.parts.length === 0) continue;
    const place = and(eq(steps.turnId, turnId), eq(steps.position, position));
    await db
      .update(steps)
      .set({ step: { ...step, result: { ...step.result, parts: [] } } })
      .where(place);
  }
}
