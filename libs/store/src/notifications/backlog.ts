import { eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { approvals, type NotificationRow, notifications, questions, routines } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** Within this, a notification goes out even if its item was answered first. */
const FRESH_MS = 60_000;
const IDS_A_STATEMENT = 10_000;

/** Before a first webhook is saved. Of all that happened without one, it is told only what still waits. */
export async function dropBacklog(store: Store): Promise<void> {
  const waiting = await waitingItems(store);
  // Postgres cannot look inside JSON that holds NUL or a lone surrogate, so the rows are judged here.
  const untried = await store.db.select().from(notifications).where(eq(notifications.attempts, 0));
  const ids = untried.filter(({ notification }) => !waiting.has(notification.item)).map(({ id }) => id);
  while (ids.length > 0) {
    await store.db.delete(notifications).where(inArray(notifications.id, ids.splice(0, IDS_A_STATEMENT)));
  }
}

/** Whether it asks for an answer that was given meanwhile. */
export async function isOvertaken(store: Store, { notification, createdAt }: NotificationRow): Promise<boolean> {
  if (notification.item === null || Date.now() - Number(createdAt) < FRESH_MS) return false;
  return !(await waitingItems(store)).has(notification.item);
}

/** The ids of all that is in the inbox. */
async function waitingItems({ db }: Store): Promise<Set<number | null>> {
  const asked = db
    .select({ id: questions.id })
    .from(questions)
    .where(sql`open`);
  const pending = db
    .select({ id: approvals.id })
    .from(approvals)
    .where(sql`status = 'pending'`);
  const turnedOff = db.select({ id: routines.item }).from(routines).where(isNotNull(routines.item));
  return new Set((await turnedOff.unionAll(asked).unionAll(pending)).map(({ id }) => id));
}
