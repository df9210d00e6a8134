import { type Mail, type News, PERSON, startsTurn, type TaskRecord, type Wake } from '@lampson/contracts';
import { and, eq, inArray, ne, not, sql } from 'drizzle-orm';
import { recordsOf } from '../board/reports.ts';
import { IS_AMENDMENT } from '../changes/amendments.ts';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import type { Database } from '../database.ts';
import { waitEnded } from '../scheduling/lead-wait.ts';
import { messages, wakes } from '../schema/index.ts';
import { prepared } from '../statement.ts';

const MOST_AT_ONCE = 500;

export interface PendingNews extends News {
  /** Further wakes may wait behind these. */
  isFull: boolean;
  /** Marks it as taken. The caller puts it in a journal within the same transaction. */
  take(): Promise<void>;
}

type Reader = { objectiveId: number; agent: string };

function wakesOf(db: Database, { objectiveId, agent }: Reader): Promise<(Wake & { id: number })[]> {
  return prepared(
    db
      .select()
      .from(wakes)
      .where(and(eq(wakes.objectiveId, objectiveId), eq(wakes.agent, agent)))
      .orderBy(wakes.id)
      .limit(MOST_AT_ONCE),
  );
}

function unreadBy(db: Database, { objectiveId, agent }: Reader, lead: string): Promise<Mail[]> {
  return prepared(
    db
      .select({
        id: messages.id,
        sender: messages.sender,
        text: messages.text,
        crossed: messages.crossed,
        question: messages.question,
        app: messages.app,
        fromApp: sql<boolean>`${messages.sender} = ${PERSON} and ${messages.recipient} = ${lead} and not ${IS_AMENDMENT}`,
      })
      .from(messages)
      .where(and(eq(messages.objectiveId, objectiveId), eq(messages.recipient, agent), not(messages.read)))
      .orderBy(messages.id)
      .limit(MOST_AT_ONCE),
  );
}

/** What waits for a member. Mail past `chars` stays unread, whole, for its next call. */
export async function pendingNews(objective: ObjectiveChange, agent: string, chars: number): Promise<PendingNews> {
  const { tx, row } = objective;
  const reader = { objectiveId: row.id, agent };
  const [woken, unread] = await Promise.all([wakesOf(tx, reader), unreadBy(tx, reader, row.lead)]);
  const mail = fitting(unread, chars);
  const ended = agent === row.lead && (mail.length > 0 || woken.some(startsTurn)) ? waitEnded(objective) : [];
  const take = async (): Promise<void> => {
    if (ended.length > 0) objective.set({ wait: null });
    if (woken.length > 0) await prepared(tx.delete(wakes).where(inArray(wakes.id, idsOf(woken))));
    const taken = and(eq(messages.projectId, row.projectId), inArray(messages.id, idsOf(mail)));
    if (mail.length > 0) await prepared(tx.update(messages).set({ read: true }).where(taken));
  };
  const tasks = await tasksBehind(objective, woken);
  return { wakes: [...woken, ...ended], mail, tasks, isFull: woken.length === MOST_AT_ONCE, take };
}

/** Those that the wakes are about, and what a task that can start has waited for. */
async function tasksBehind(objective: ObjectiveChange, woken: Wake[]): Promise<TaskRecord[]> {
  const ids = woken.flatMap(({ task }) => task ?? []);
  if (ids.length === 0) return [];
  const ready = new Set(woken.flatMap(({ reason, task }) => (reason === 'task_ready' ? task : [])));
  const awaited = (await objective.tasks()).flatMap(({ id, depends }) => (ready.has(id) ? depends : []));
  return recordsOf(objective, [...ids, ...awaited]);
}

/** Whether something has come that should not wait for the member's next turn. */
export async function hasPressingNews({ tx, row }: ObjectiveChange, agent: string): Promise<boolean> {
  const woken = and(eq(wakes.objectiveId, row.id), eq(wakes.agent, agent), ne(wakes.reason, 'deferred'));
  const unread = and(
    eq(messages.objectiveId, row.id),
    eq(messages.recipient, agent),
    not(messages.read),
    not(messages.quiet),
  );
  return (await tx.$count(wakes, woken)) + (await tx.$count(messages, unread)) > 0;
}

function fitting(mail: Mail[], chars: number): Mail[] {
  let used = 0;
  return mail.filter(({ text }, index) => (used += text.length) <= chars || index === 0);
}

function idsOf(rows: { id: number }[]): number[] {
  return rows.map(({ id }) => id);
}
