import type { Mail, News } from '@lampson/contracts';
import { and, eq, inArray, not } from 'drizzle-orm';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { messages, wakes } from '../schema/index.ts';

const MOST_AT_ONCE = 500;

export interface PendingNews extends News {
  /** Marks it as taken. The caller puts it in a journal within the same transaction. */
  take(): Promise<void>;
}

/** What waits for a member. Mail past `chars` stays unread, whole, for its next call. */
export async function pendingNews({ tx, row }: ObjectiveChange, agent: string, chars: number): Promise<PendingNews> {
  const woken = await tx
    .select()
    .from(wakes)
    .where(and(eq(wakes.objectiveId, row.id), eq(wakes.agent, agent)))
    .orderBy(wakes.id)
    .limit(MOST_AT_ONCE);
  const unread = await tx
    .select({ id: messages.id, sender: messages.sender, text: messages.text, crossed: messages.crossed })
    .from(messages)
    .where(and(eq(messages.objectiveId, row.id), eq(messages.recipient, agent), not(messages.read)))
    .orderBy(messages.id)
    .limit(MOST_AT_ONCE);
  const mail = fitting(unread, chars);
  const take = async (): Promise<void> => {
    if (woken.length > 0) await tx.delete(wakes).where(inArray(wakes.id, idsOf(woken)));
    if (mail.length > 0) {
      await tx
        .update(messages)
        .set({ read: true })
        .where(and(eq(messages.objectiveId, row.id), inArray(messages.id, idsOf(mail))));
    }
  };
  return { wakes: woken, mail, take };
}

function fitting(mail: Mail[], chars: number): Mail[] {
  let used = 0;
  return mail.filter(({ text }, index) => (used += text.length) <= chars || index === 0);
}

function idsOf(rows: { id: number }[]): number[] {
  return rows.map(({ id }) => id);
}
