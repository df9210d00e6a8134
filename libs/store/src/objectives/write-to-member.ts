import {
  type Approver,
  DEFAULT_BUDGET_TOKENS,
  type NewMessage,
  type ObjectiveMessage,
  objectiveRef,
  PERSON,
  type ResponseOf,
  say,
  type Team,
} from '@lampson/contracts';
import { agentIdOf, OrgChart, recipientOf } from '@lampson/rules';
import { withdrawApprovals } from '../approvals/decide-approval.ts';
import { attach, decodeUploads, type Upload } from '../attachments/attach.ts';
import { type ObjectiveChange, type ObjectiveKey, requireOpen } from '../changes/objective-change.ts';
import { changeProject } from '../changes/project-change.ts';
import { AT_WORK } from '../changes/statuses.ts';
import { RequestError } from '../database.ts';
import { amend } from '../changes/amendments.ts';
import { sendMessage } from '../messages/send-message.ts';
import { closeQuestions, openQuestions } from '../questions/questions.ts';
import { changeAsPerson, withinObjective } from '../scheduling/change-objective.ts';
import type { Store } from '../store.ts';
import { adoptTeam } from './adopt-team.ts';
import { crewObjectives } from './queue.ts';
import { queueObjective } from './start-objective.ts';

/** The person writes to a member. With no open objective, the message starts one. */
export function writeToMember(
  store: Store,
  projectId: number,
  team: Team,
  mail: NewMessage,
  person: Approver | null,
): Promise<ResponseOf<'delivery'>> {
  const chart = new OrgChart(team);
  const recipient = memberNamed(chart, mail.recipient);
  const files = decodeUploads(mail.attachments);
  return changeProject(store, projectId, async (project) => {
    let id: number | null = null;
    const deliver = async (objective: ObjectiveChange): Promise<void> => {
      objective.person = person;
      id = await answerOrTell(objective, recipient, mail.message, files);
    };
    const atWork = await crewObjectives(project, team.id, AT_WORK);
    if (atWork.length > 1) {
      const refs = atWork.map(({ number }) => objectiveRef(number)).join(', ');
      throw new RequestError('conflict', say('ongoing.whichObjective', { team: team.id, refs }));
    }
    const [current] = atWork;
    if (!current) {
      const order = { team, text: mail.message, budgetTokens: DEFAULT_BUDGET_TOKENS, person };
      const { number } = await (recipient === chart.lead
        ? queueObjective(project, { ...order, files })
        : queueObjective(project, order, deliver));
      return { objective: number, id };
    }
    await withinObjective(project, current, async (objective) => {
      await adoptTeam(objective, team);
      await deliver(objective);
    });
    return { objective: current.number, id };
  });
}

/** The person writes to a member of this very objective, which may be a solo one or still queued. */
export function writeInObjective(
  store: Store,
  key: ObjectiveKey,
  { recipient, message, attachments }: ObjectiveMessage,
  person: Approver | null,
): Promise<ResponseOf<'delivery'>> {
  const files = decodeUploads(attachments);
  return changeAsPerson(store, key, person, async (objective) => {
    requireOpen(objective);
    const member = memberNamed(objective.chart, recipient || objective.chart.lead);
    return { objective: key.number, id: await answerOrTell(objective, member, message, files) };
  });
}

function memberNamed(chart: OrgChart, name: string): string {
  const member = recipientOf(chart, PERSON, name);
  if (typeof member === 'string') return member;
  throw new RequestError(
    'not-found',
    say('objectives.noSuchMember', { name: agentIdOf(name), members: chart.agents.join(', ') }),
  );
}

/** It answers the member's plain question. Only a reply approves, so a `request_approval` stays open. */
async function answerOrTell(
  objective: ObjectiveChange,
  recipient: string,
  text: string,
  files: Upload[],
): Promise<number> {
  const open = await openQuestions(objective);
  const answered = open.filter(({ kind, requester }) => kind === 'question' && requester === recipient);
  await closeQuestions(objective, answered);
  // The message's own entry holds its text alone.
  if (objective.person) objective.record(PERSON, 'notice', say('ledger.messageTo', { recipient }));
  return deliverFromPerson(objective, recipient, text, answered[0]?.text, files);
}

/** What goes to the lead amends the objective. */
export async function deliverFromPerson(
  objective: ObjectiveChange,
  recipient: string,
  text: string,
  question = '',
  files: Upload[] = [],
): Promise<number> {
  const id = await sendMessage(objective, { sender: PERSON, recipient, text, question, quiet: false });
  if (recipient === objective.chart.lead) await amend(objective, { message: id, question, text });
  await attach(objective, files, { recipient, message: id });
  await withdrawApprovals(objective, say('approvals.wroteInstead'), (it) => it.requester === recipient);
  objective.progress();
  return id;
}
