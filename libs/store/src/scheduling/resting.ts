import { and, eq, inArray, sql } from 'drizzle-orm';
import type { ObjectiveKey } from '../changes/objective-change.ts';
import type { Database } from '../database.ts';
import { memberStates, objectives, projects } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { changeObjective } from './change-objective.ts';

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
      agents: sql<string[]>`array_agg(${memberStates.agent})`,
    })
    .from(objectives)
    .innerJoin(memberStates, eq(memberStates.objectiveId, objectives.id))
    .innerJoin(projects, eq(projects.id, objectives.projectId))
    .where(and(sql`${objectives.status} in ('active', 'waiting')`, eq(memberStates.resting, true)))
    .groupBy(objectives.id, projects.id);
}

export function endRest(store: Store, key: ObjectiveKey, agents: string[]): Promise<void> {
  return changeObjective(store, key, async (objective) => {
    const resting = and(eq(memberStates.objectiveId, objective.row.id), inArray(memberStates.agent, agents));
    await objective.tx.update(memberStates).set({ resting: false }).where(resting);
  });
}
