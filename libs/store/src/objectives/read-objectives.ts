import {
  type Message,
  type Objective,
  objectiveRef,
  type ObjectivesQuery,
  type PageQuery,
  SOLO_TEAM,
  type Turn,
} from '@lampson/contracts';
import { mostPressing, OrgChart } from '@lampson/rules';
import { and, desc, eq, gt, inArray, lt } from 'drizzle-orm';
import { loadTasks } from '../board/load-tasks.ts';
import { taskOf } from '../board/move-task.ts';
import { loadChecks } from '../checks/checks.ts';
import { type Database, unixSeconds } from '../database.ts';
import { latestEntries } from '../ledger/read-ledger.ts';
import { openQuestions } from '../questions/questions.ts';
import {
  memberDays,
  messages,
  type ObjectiveRow,
  objectives,
  type QuestionRow,
  seats,
  type TurnRow,
  turns,
} from '../schema/index.ts';
import type { Store } from '../store.ts';
import { loadObjective, type ObjectiveKey } from './change-objective.ts';

const ENTRIES_SHOWN = { alone: 500, listed: 20 };

/** One snapshot, so that an objective's status, tasks, spend and ledger agree. */
export const SNAPSHOT = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;

export function readObjective({ db }: Store, key: ObjectiveKey, today: string): Promise<Objective> {
  return db.transaction(async (tx) => describe(tx, await loadObjective(tx, key), today, ENTRIES_SHOWN.alone), SNAPSHOT);
}

export function listObjectives(
  { db }: Store,
  projectId: number,
  { before, limit, leads }: ObjectivesQuery & { leads?: string[] },
  today: string,
): Promise<Objective[]> {
  return db.transaction(async (tx) => {
    const rows = await tx
      .select()
      .from(objectives)
      .where(
        and(
          eq(objectives.projectId, projectId),
          before === undefined ? undefined : lt(objectives.number, before),
          leads && inArray(objectives.lead, leads),
        ),
      )
      .orderBy(desc(objectives.number))
      .limit(limit);
    return Promise.all(rows.map((row) => describe(tx, row, today, ENTRIES_SHOWN.listed)));
  }, SNAPSHOT);
}

async function describe(tx: Database, row: ObjectiveRow, today: string, entries: number): Promise<Objective> {
  return {
    ...headlineOf(row, mostPressing(await openQuestions({ tx, row }))),
    tasks: (await loadTasks({ tx, row })).map(taskOf),
    checks: await loadChecks({ tx, row }),
    ledger: await latestEntries(tx, row, entries),
    seats: await describeSeats(tx, row, new OrgChart(row.team), today),
  };
}

export function headlineOf(
  row: ObjectiveRow,
  question?: QuestionRow,
): Omit<Objective, 'tasks' | 'checks' | 'ledger' | 'seats'> {
  return {
    id: row.number,
    ref: objectiveRef(row.number),
    team: row.team.id === SOLO_TEAM ? '' : row.team.id,
    agent: new OrgChart(row.team).lead,
    text: row.text,
    status: row.status,
    progress: row.progress,
    question: question?.text ?? '',
    question_kind: question?.kind ?? '',
    result: row.result,
    turns: row.turns,
    spent: row.spent,
    cost: row.cost,
    budget_tokens: row.budgetTokens,
    main: row.main,
    standing_approval: row.standingApproval,
    preapproved: row.preapproved,
    pull_request: row.pullRequest,
    undone_at: row.undoneAt && unixSeconds(row.undoneAt),
    key: row.keyName,
    created_at: unixSeconds(row.createdAt),
    updated_at: unixSeconds(row.updatedAt),
  };
}

async function describeSeats(
  tx: Database,
  row: ObjectiveRow,
  chart: OrgChart,
  today: string,
): Promise<Objective['seats']> {
  const spending = await tx
    .select({ agent: seats.agent, spent: seats.spent })
    .from(seats)
    .where(eq(seats.objectiveId, row.id));
  const days = await tx
    .select()
    .from(memberDays)
    .where(and(eq(memberDays.day, today), eq(memberDays.projectId, row.projectId), eq(memberDays.crew, row.crew)));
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

export async function listTurns({ db }: Store, key: ObjectiveKey, { after, limit }: PageQuery): Promise<Turn[]> {
  const { id } = await loadObjective(db, key);
  const rows = await db
    .select()
    .from(turns)
    .where(and(eq(turns.objectiveId, id), gt(turns.id, after)))
    .orderBy(turns.id)
    .limit(limit);
  return rows.map(turnOf);
}

export function turnOf(turn: TurnRow): Turn {
  return {
    id: turn.id,
    agent: turn.agent,
    status: turn.status,
    parked_for: turn.parkedFor,
    ended_as: turn.endedAs,
    woken_by: turn.wokenBy,
    spent: turn.spent,
    created_at: unixSeconds(turn.createdAt),
  };
}

export async function listMessages({ db }: Store, key: ObjectiveKey, { after, limit }: PageQuery): Promise<Message[]> {
  const { id } = await loadObjective(db, key);
  const rows = await db
    .select()
    .from(messages)
    .where(and(eq(messages.objectiveId, id), gt(messages.id, after)))
    .orderBy(messages.id)
    .limit(limit);
  return rows.map((message) => ({
    id: message.id,
    objective: key.number,
    sender: message.sender,
    recipient: message.recipient,
    message: message.text,
    quiet: message.quiet,
    status: message.read ? 'read' : 'queued',
    created_at: unixSeconds(message.createdAt),
  }));
}
