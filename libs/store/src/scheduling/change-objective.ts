import type { Approver } from '@lampson/contracts';
import { loadObjective, ObjectiveChange, type ObjectiveKey } from '../changes/objective-change.ts';
import { changeProject, type ProjectChange } from '../changes/project-change.ts';
import type { ObjectiveRow } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { schedule } from './schedule.ts';

type Work<Result> = (objective: ObjectiveChange) => Promise<Result> | Result;

export function changeObjective<Result>(store: Store, key: ObjectiveKey, work: Work<Result>): Promise<Result> {
  return changeProject(store, key.projectId, async (project) =>
    withinObjective(project, await loadObjective(project.tx, key), work),
  );
}

/** `person` is null for the installation's own token. */
export function changeAsPerson<Result>(
  store: Store,
  key: ObjectiveKey,
  person: Approver | null,
  work: Work<Result>,
): Promise<Result> {
  return changeObjective(store, key, (objective) => {
    objective.person = person;
    return work(objective);
  });
}

/** Does `work`, and then starts whatever it called for. So all the wakes of one transaction go out together. */
export async function withinObjective<Result>(
  project: ProjectChange,
  row: ObjectiveRow,
  work: Work<Result>,
): Promise<Result> {
  const objective = new ObjectiveChange(project, row);
  const result = await work(objective);
  await schedule(objective);
  await objective.save();
  return result;
}
