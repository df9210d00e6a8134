import { and, eq, max, not } from 'drizzle-orm';
import { only } from '../database.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { messages } from '../schema/index.ts';

export interface Letter {
  sender: string;
  recipient: string;
  text: string;
  quiet: boolean;
}

/** Stores a message that the rules have allowed, and gives its number. */
export async function sendMessage(objective: ObjectiveChange, letter: Letter): Promise<number> {
  const { tx, row, project } = objective;
  const unreadFromRecipient = and(
    eq(messages.objectiveId, row.id),
    eq(messages.recipient, letter.sender),
    eq(messages.sender, letter.recipient),
    not(messages.read),
  );
  const { crossed } = only(
    await tx
      .select({ crossed: max(messages.id) })
      .from(messages)
      .where(unreadFromRecipient),
  );
  const id = project.next('lastMessage');
  await tx.insert(messages).values({ ...letter, id, crossed, projectId: row.projectId, objectiveId: row.id });
  objective.record(letter.sender, 'message', letter.text, messageRef(letter.recipient));
  objective.stirred ||= !letter.quiet;
  return id;
}

export function messageRef(recipient: string): string {
  return `→ ${recipient}`;
}
