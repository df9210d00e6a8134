import type { Step, StepView, TurnSteps } from '@lampson/contracts';
import { and, eq, gte } from 'drizzle-orm';
import { Rejection, unixSeconds } from '../database.ts';
import { loadObjective, type ObjectiveKey } from '../objectives/change-objective.ts';
import { turnOf } from '../objectives/read-objectives.ts';
import { steps, turns } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** Above the calls that one reply may hold, so that a page always has room for a reply and its results. */
const POSITIONS_PER_PAGE = 500;

/** A turn's journal from a position on, with each result beside its call. */
export async function readTurnSteps({ db }: Store, key: ObjectiveKey, id: number, from: number): Promise<TurnSteps> {
  const objective = await loadObjective(db, key);
  const [turn] = await db
    .select()
    .from(turns)
    .where(and(eq(turns.id, id), eq(turns.objectiveId, objective.id)));
  if (!turn) throw new Rejection('not-found', `This objective has no turn ${id}. List its turns.`);
  const rows = await db
    .select()
    .from(steps)
    .where(and(eq(steps.turnId, id), gte(steps.position, from)))
    .orderBy(steps.position)
    .limit(POSITIONS_PER_PAGE);

  const views: StepView[] = [];
  const lastReplies = new Map<string | undefined, StepView>();
  for (const { position, step } of rows) {
    if (step.kind === 'result') {
      const call = lastReplies.get(step.thread)?.calls.find(({ result }) => result === null);
      if (call) call.result = step.text;
    } else {
      const view = viewOf(position, step);
      views.push(view);
      if (step.kind === 'reply') lastReplies.set(step.thread, view);
    }
  }
  // The page may have ended between the last step's calls and their results, so that step opens the next.
  const held = rows.length === POSITIONS_PER_PAGE && views.length > 1 ? views.pop() : undefined;
  const next = rows.length === POSITIONS_PER_PAGE ? (held?.id ?? from + POSITIONS_PER_PAGE) : null;
  const { outputRemovedAt } = objective;
  return { ...turnOf(turn), steps: views, next, output_removed_at: outputRemovedAt && unixSeconds(outputRemovedAt) };
}

function viewOf(id: number, step: Exclude<Step, { kind: 'result' }>): StepView {
  if (step.kind !== 'reply') return { id, kind: step.kind, text: step.text, calls: [], usage: null };
  const calls = step.reply.calls.map((call) => ({ tool: call.name, arguments: call.arguments, result: null }));
  return { id, kind: 'reply', text: step.reply.text, calls, usage: step.usage };
}
