import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { changeObjective, type ObjectiveKey } from '../objectives/change-objective.ts';
import { objectives, projects, seats } from '../schema/index.ts';
import type { Store } from '../store.ts';

export interface RestingMembers extends ObjectiveKey {
  project: string;
  agents: string[];
}

/** In each objective at work, the members whose next round waits for something to change. */
export function restingMembers(db: Database): Promise<RestingMembers[]> {
  return db
    .select({
      projectId: objectives.projectId,
      number: objectives.number,
      project: projects.path,
      agents: sql<string[]>`array_agg(${seats.agent})`,
    })
    .from(objectives)
    .innerJoin(seats, eq(seats.objectiveId, objectives.id))
    .innerJoin(projects, eq(projects.id, objectives.projectId))
    .where(and(sql`${objectives.status} in ('active', 'waiting')`, eq(seats.resting, true)))
    .groupBy(objectives.id, projects.id);
}

export function endRest(store: Store, key: ObjectiveKey, agents: string[]): Promise<void> {
  return changeObjective(store, key, async (objective) => {
    const resting = and(eq(seats.objectiveId, objective.row.id), inArray(seats.agent, agents));
    await objective.tx.update(seats).set({ resting: false }).where(resting);
    objective.stirred = true;
  });
}
