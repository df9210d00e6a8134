import { and, eq, max, not } from 'drizzle-orm';
import { only } from '../database.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { messages } from '../schema/index.ts';
import { insertRow, type Slots, statement } from '../statement.ts';

export interface Letter {
  sender: string;
  recipient: string;
  text: string;
  quiet: boolean;
}

const lastUnreadReply = statement((db, $: Slots<{ objectiveId: number; sender: string; recipient: string }>) =>
  db
    .select({ crossed: max(messages.id) })
    .from(messages)
    .where(
      and(
        eq(messages.objectiveId, $.objectiveId),
        eq(messages.recipient, $.sender),
        eq(messages.sender, $.recipient),
        not(messages.read),
      ),
    ),
);

/** Stores a message that the rules have allowed, and gives its number. */
export async function sendMessage(objective: ObjectiveChange, letter: Letter): Promise<number> {
  const { tx, row, project } = objective;
  const { crossed } = only(await lastUnreadReply(tx, { ...letter, objectiveId: row.id }));
  const id = project.next('lastMessage');
  project.send(insertRow(tx, messages, { ...letter, id, crossed, projectId: row.projectId, objectiveId: row.id }));
  objective.record(letter.sender, 'message', letter.text, messageRef(letter.recipient));
  objective.stirred ||= !letter.quiet;
  return id;
}

export function messageRef(recipient: string): string {
  return `→ ${recipient}`;
}
