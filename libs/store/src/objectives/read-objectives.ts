import type { Objective, ObjectivesQuery } from '@lampson/contracts';
import { mostPressing, OrgChart } from '@lampson/rules';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { allAttachments, attachmentOf } from '../attachments/read-attachments.ts';
import { allReports, withReports } from '../board/reports.ts';
import { chainsOf, handoffFields } from '../changes/handoff-chain.ts';
import { loadObjective, type ObjectiveKey } from '../changes/objective-change.ts';
import { latestChecks } from '../checks/checks.ts';
import { type Database, only, SNAPSHOT } from '../database.ts';
import { latestEntries } from '../ledger/read-ledger.ts';
import { allAmendments, amendmentOf } from '../changes/amendments.ts';
import {
  approvals,
  memberDays,
  memberStates,
  type ObjectiveRow,
  objectives,
  questions,
  tasks,
} from '../schema/index.ts';
import { isAnyOf, prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { headlineOf } from './headline.ts';

const ENTRIES_SHOWN = { alone: 500, listed: 20 };

/** From one snapshot, so that its status, tasks, spend and ledger agree. */
export function readObjective({ db }: Store, key: ObjectiveKey, today: string): Promise<Objective> {
  return db.transaction(async (tx) => {
    const row = await loadObjective(tx, key);
    return only(await describe(tx, key.projectId, [row], today, ENTRIES_SHOWN.alone));
  }, SNAPSHOT);
}

export function listObjectives(
  { db }: Store,
  projectId: number,
  { before, limit, leads, keyId }: ObjectivesQuery & { leads?: string[]; keyId?: number },
  today: string,
): Promise<Objective[]> {
  return db.transaction(async (tx) => {
    const rows = await prepared(
      tx
        .select()
        .from(objectives)
        .where(
          and(
            eq(objectives.projectId, projectId),
            before === undefined ? undefined : lt(objectives.number, before),
            leads && isAnyOf(objectives.lead, leads),
            keyId === undefined ? undefined : eq(objectives.keyId, keyId),
          ),
        )
        .orderBy(desc(objectives.number))
        .limit(limit),
    );
    return describe(tx, projectId, rows, today, ENTRIES_SHOWN.listed);
  }, SNAPSHOT);
}

/** A fixed number of queries, however many rows there are. */
async function describe(
  tx: Database,
  projectId: number,
  rows: ObjectiveRow[],
  today: string,
  entries: number,
): Promise<Objective[]> {
  const ids = rows.map(({ id }) => id);
  const numbers = rows.map(({ number }) => number);
  const [asked, boards, spending, days, checked, ledgers, reported, amended, attached, followUps] = await Promise.all([
    prepared(
      tx
        .select()
        .from(questions)
        .where(and(isAnyOf(questions.objectiveId, ids), sql`open`))
        .orderBy(questions.id),
    ).then(byObjective),
    prepared(tx.select().from(tasks).where(isAnyOf(tasks.objectiveId, ids)).orderBy(tasks.id)).then(byObjective),
    prepared(
      tx
        .select({ objectiveId: memberStates.objectiveId, agent: memberStates.agent, spent: memberStates.spent })
        .from(memberStates)
        .where(isAnyOf(memberStates.objectiveId, ids)),
    ).then(byObjective),
    prepared(
      tx
        .select()
        .from(memberDays)
        .where(and(eq(memberDays.day, today), eq(memberDays.projectId, projectId))),
    ),
    latestChecks(tx, ids).then(byObjective),
    latestEntries(tx, ids, entries).then(byObjective),
    allReports(tx, ids).then(byObjective),
    allAmendments(tx, ids).then(byObjective),
    allAttachments(tx, rows).then(byObjective),
    prepared(
      tx
        .select({ number: objectives.number, follows: objectives.follows })
        .from(objectives)
        .where(and(eq(objectives.projectId, projectId), isAnyOf(objectives.follows, numbers)))
        .orderBy(objectives.number),
    ),
  ]);
  const pending = await prepared(
    tx
      .select({ objectiveId: approvals.objectiveId })
      .from(approvals)
      .where(and(isAnyOf(approvals.objectiveId, ids), sql`status = 'pending'`)),
  ).then(byObjective);
  const links = await chainsOf(tx, rows);
  const daysOf = Map.groupBy(days, ({ crew }) => crew);
  return rows.map((row) => ({
    ...headlineOf(row, mostPressing(asked(row))),
    amendments: amended(row).map(amendmentOf),
    attachments: attached(row).map(attachmentOf),
    followed_by: followUps.filter(({ follows }) => follows === row.number).map(({ number }) => number),
    pending_approvals: pending(row).length,
    outside: row.outside,
    ...handoffFields(row, links),
    tasks: withReports(boards(row), reported(row)),
    checks: checked(row).map(({ check }) => check),
    ledger: ledgers(row).map(({ entry }) => entry),
    seats: seatsOf(new OrgChart(row.team), spending(row), daysOf.get(row.crew) ?? []),
  }));
}

function byObjective<Part extends { objectiveId: number }>(parts: Part[]): (row: ObjectiveRow) => Part[] {
  const groups = Map.groupBy(parts, ({ objectiveId }) => objectiveId);
  return ({ id }) => groups.get(id) ?? [];
}

function seatsOf(
  chart: OrgChart,
  spending: { agent: string; spent: number }[],
  days: (typeof memberDays.$inferSelect)[],
): Objective['seats'] {
  const spentBy = new Map(spending.map(({ agent, spent }) => [agent, spent]));
  const dayOf = new Map(days.map((day) => [day.agent, day]));
  return chart.agents.map((agent) => {
    const cap = chart.dailyCapOf(agent);
    return {
      agent,
      role: chart.roleOf(agent),
      lead: agent === chart.lead,
      today: dayOf.get(agent)?.spent ?? 0,
      cap: cap && cap + (dayOf.get(agent)?.granted ?? 0),
      spent: spentBy.get(agent) ?? 0,
    };
  });
}
