import { DEFAULT_BUDGET_TOKENS, type NewMessage, PERSON, type ResponseOf, type Team } from '@lampson/contracts';
import { OrgChart, recipientOf } from '@lampson/rules';
import { withdrawApprovals } from '../approvals/decide-approval.ts';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { changeProject } from '../changes/project-change.ts';
import { RequestError } from '../database.ts';
import { sendMessage } from '../messages/send-message.ts';
import { closeQuestions, openQuestions } from '../questions/questions.ts';
import { withinObjective } from '../scheduling/change-objective.ts';
import type { Store } from '../store.ts';
import { adoptTeam } from './adopt-team.ts';
import { openObjectives, queueObjective } from './start-objective.ts';

/** The person writes to a member. With no open objective, the message starts one. */
export function writeToMember(
  store: Store,
  projectId: number,
  team: Team,
  mail: NewMessage,
): Promise<ResponseOf<'delivery'>> {
  const chart = new OrgChart(team);
  const recipient = recipientOf(chart, PERSON, mail.recipient);
  if (typeof recipient !== 'string') throw new RequestError('not-found', `${recipient.reason} ${recipient.instead}`);
  return changeProject(store, projectId, async (project) => {
    let id: number | null = null;
    const deliver = async (objective: ObjectiveChange): Promise<void> => {
      id = await deliverFromPerson(objective, recipient, mail.message);
    };
    const [current] = await openObjectives(project, team.id, 1);
    if (!current) {
      const order = { team, text: mail.message, budgetTokens: DEFAULT_BUDGET_TOKENS };
      const { number } = await queueObjective(project, order, recipient === chart.lead ? undefined : deliver);
      return { objective: number, id };
    }
    await withinObjective(project, current, async (objective) => {
      await adoptTeam(objective, team);
      const open = await openQuestions(objective);
      // Only a reply approves, so a `request_approval` stays open.
      const answered = open.filter(({ kind, requester }) => kind === 'question' && requester === recipient);
      await closeQuestions(objective, answered);
      await deliver(objective);
    });
    return { objective: current.number, id };
  });
}

export async function deliverFromPerson(objective: ObjectiveChange, recipient: string, text: string): Promise<number> {
  const id = await sendMessage(objective, { sender: PERSON, recipient, text, quiet: false });
  await withdrawApprovals(
    objective,
    'the person wrote to you instead of answering',
    (it) => it.requester === recipient,
  );
  objective.progress();
  return id;
}
