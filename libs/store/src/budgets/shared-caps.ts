import { LAMPSON, type QuestionKind, say, type Words } from '@lampson/contracts';
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { AT_WORK } from '../changes/statuses.ts';
import { closeQuestions, openQuestions } from '../questions/questions.ts';
import { changeObjective, withinObjective } from '../scheduling/change-objective.ts';
import { objectives, questions } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** Every objective of a chain of handoffs has the same caps, so a grant to one lets all go on. */
export async function shareBudget(granted: ObjectiveChange): Promise<void> {
  const { payer, budgetTokens, budgetDollars } = granted.row;
  if (payer === null) return;
  await forOthers(granted, [eq(objectives.payer, payer)], async (objective) => {
    objective.set({ budgetTokens, budgetDollars });
    await goOn(objective, 'budget', LAMPSON, say('ongoing.grantedElsewhere', { ref: granted.ref }));
  });
}

/** A member has one daily cap for all of its team's objectives. */
export function shareDailyCap(granted: ObjectiveChange, agent: string): Promise<void> {
  return forOthers(granted, [eq(objectives.crew, granted.row.crew), AT_WORK], (objective) =>
    goOn(objective, 'daily_budget', agent, say('ongoing.grantedElsewhere', { ref: granted.ref })),
  );
}

/** The installation's cap covers every project, and each has its own lock. So this follows the grant's commit. */
export async function shareInstallationCap(store: Store): Promise<void> {
  const asking = await store.db
    .select({ projectId: objectives.projectId, number: objectives.number })
    .from(questions)
    .innerJoin(objectives, eq(objectives.id, questions.objectiveId))
    .where(and(sql`${questions.open}`, eq(questions.kind, 'daily_budget'), eq(questions.requester, LAMPSON)))
    .orderBy(questions.id);
  for (const key of asking) {
    await changeObjective(store, key, (objective) =>
      goOn(objective, 'daily_budget', LAMPSON, say('ongoing.installationCapRaised')),
    );
  }
}

async function forOthers(
  { tx, row, project }: ObjectiveChange,
  which: SQL[],
  work: (objective: ObjectiveChange) => Promise<void>,
): Promise<void> {
  const others = await tx
    .select()
    .from(objectives)
    .where(and(eq(objectives.projectId, row.projectId), ne(objectives.id, row.id), ...which));
  for (const other of others) await withinObjective(project, other, work);
}

async function goOn(objective: ObjectiveChange, kind: QuestionKind, requester: string, notice: Words): Promise<void> {
  const asked = (await openQuestions(objective)).filter((each) => each.kind === kind && each.requester === requester);
  if (asked.length > 0) objective.record(LAMPSON, 'notice', notice);
  await closeQuestions(objective, asked);
}
