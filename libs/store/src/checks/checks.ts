import { type CheckResult, LAMPSON } from '@lampson/contracts';
import { checkLine } from '@lampson/rules';
import { and, desc, eq } from 'drizzle-orm';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import type { Database } from '../database.ts';
import { checks, objectives } from '../schema/index.ts';
import { isAnyOf, prepared } from '../statement.ts';

const MOST_SHOWN = 20;

/** Newest first. A team without the commands has none, and is spared the query in each briefing. */
export async function loadChecks(
  { tx, row }: Pick<ObjectiveChange, 'tx' | 'row'>,
  limit: number = MOST_SHOWN,
): Promise<CheckResult[]> {
  if (!row.team.setup && !row.team.check) return [];
  const { branch, tree, command, passed, output } = checks;
  return tx
    .select({ branch, tree, command, passed, output })
    .from(checks)
    .where(eq(checks.objectiveId, row.id))
    .orderBy(desc(checks.at))
    .limit(limit);
}

/** Those that each of these objectives shows, newest first. */
export function latestChecks(db: Database, ids: number[]): Promise<{ objectiveId: number; check: CheckResult }[]> {
  const latest = db
    .select()
    .from(checks)
    .where(eq(checks.objectiveId, objectives.id))
    .orderBy(desc(checks.at))
    .limit(MOST_SHOWN)
    .as('latest');
  const { branch, tree, command, passed, output } = latest;
  return prepared(
    db
      .select({ objectiveId: objectives.id, check: { branch, tree, command, passed, output } })
      .from(objectives)
      .crossJoinLateral(latest)
      .where(isAnyOf(objectives.id, ids))
      .orderBy(desc(latest.at)),
  );
}

/** A result that the guard gives again, as it does when a checked merge lands, gets no second ledger entry. */
export async function recordCheck(objective: ObjectiveChange, result: CheckResult): Promise<void> {
  const { tx, row, project } = objective;
  const same = (['tree', 'command', 'passed'] as const).map((field) => eq(checks[field], result[field]));
  const known = await tx.$count(checks, and(eq(checks.objectiveId, row.id), ...same));
  const latest = { ...result, objectiveId: row.id, at: project.now };
  await tx
    .insert(checks)
    .values(latest)
    .onConflictDoUpdate({ target: [checks.objectiveId, checks.branch], set: latest });
  if (known === 0) objective.record(LAMPSON, 'checked', checkLine(result, row.main), result.branch);
}
