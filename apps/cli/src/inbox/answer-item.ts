import type { Decision, InboxItem } from '@lampson/contracts';
import { Refused } from '../client/connection.ts';
import type { ProjectApi } from '../client/project-api.ts';

/** What the person said to an inbox item. An approval needs a decision; a question takes any of the three. */
export interface ItemAnswer {
  decision?: Decision;
  text?: string;
  tokens?: number;
}

export async function answerItem(api: ProjectApi, item: InboxItem, answer: ItemAnswer): Promise<void> {
  const { decision, text, tokens } = answer;
  if (item.approval && decision) return api.decide(item.id, { decision, note: text });
  if (!tokens) await requireFirst(api, item);
  await api.reply(item.objective, { text, approved: decision && decision !== 'deny', add_tokens: tokens });
}

/** A reply goes to the question that the objective shows. A yes to one item must never land on another. */
async function requireFirst(api: ProjectApi, { objective, question_kind }: InboxItem): Promise<void> {
  const { ref, question, question_kind: shown } = await api.objective(objective);
  if (shown === question_kind) return;
  throw new Refused(shown ? `${ref} has another question to answer first: ${question}` : `${ref} no longer asks this.`);
}
