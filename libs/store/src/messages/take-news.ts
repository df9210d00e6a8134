import type { Mail, News } from '@lampson/contracts';
import { and, eq, not, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { messages, wakes } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';

const MOST_AT_ONCE = 500;

export interface PendingNews extends News {
  /** Marks it as taken. The caller puts it in a journal within the same transaction. */
  take(): void;
}

type Reader = Slots<{ objectiveId: number; agent: string }>;
type Taken = Slots<{ projectId: number; ids: number[] }>;

const wakesOf = statement((db, $: Reader) =>
  db
    .select()
    .from(wakes)
    .where(and(eq(wakes.objectiveId, $.objectiveId), eq(wakes.agent, $.agent)))
    .orderBy(wakes.id)
    .limit(MOST_AT_ONCE),
);

const unreadBy = statement((db, $: Reader) =>
  db
    .select({ id: messages.id, sender: messages.sender, text: messages.text, crossed: messages.crossed })
    .from(messages)
    .where(and(eq(messages.objectiveId, $.objectiveId), eq(messages.recipient, $.agent), not(messages.read)))
    .orderBy(messages.id)
    .limit(MOST_AT_ONCE),
);

const dropWakes = statement((db, $: Slots<{ ids: number[] }>) => db.delete(wakes).where(sql`id = any(${$.ids})`));

const markRead = statement((db, $: Taken) =>
  db
    .update(messages)
    .set({ read: true })
    .where(and(eq(messages.projectId, $.projectId), sql`id = any(${$.ids})`)),
);

/** What waits for a member. Mail past `chars` stays unread, whole, for its next call. */
export async function pendingNews(
  { tx, row, project }: ObjectiveChange,
  agent: string,
  chars: number,
): Promise<PendingNews> {
  const reader = { objectiveId: row.id, agent };
  const [woken, unread] = await Promise.all([wakesOf(tx, reader), unreadBy(tx, reader)]);
  const mail = fitting(unread, chars);
  const take = (): void => {
    if (woken.length > 0) project.send(dropWakes(tx, { ids: idsOf(woken) }));
    if (mail.length > 0) project.send(markRead(tx, { projectId: row.projectId, ids: idsOf(mail) }));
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
