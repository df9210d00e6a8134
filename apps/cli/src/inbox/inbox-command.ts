import { type Decision, type InboxItem, type LineComment, objectiveRef, say, WordedError } from '@lampson/contracts';
import type { Command } from 'commander';
import { clientCommand, commandIn, connect, idleNotice } from '../client/client-command.ts';
import { readInbox } from '../client/project-api.ts';
import { type AttachFlag, attachOption, readUploads } from '../objectives/attach-option.ts';
import { answerRoutineItem, describeRoutineItem } from '../routines/routine-item.ts';
import { examples, inboxArgument, type JsonFlag, jsonOption } from '../terminal/arguments.ts';
import { t } from '../terminal/language.ts';
import { stderr, stdout } from '../terminal/screen.ts';
import { indented, inline } from '../terminal/text.ts';
import { answerItem, type ItemAnswer } from './answer-item.ts';
import { answerCommands, describeDiff, describeItem, headlineOf } from './item-view.ts';
import { commentOption, uncommittedOption } from './review-options.ts';
import { describeAnswer, describeEdits } from './review-view.ts';
import { waitingItem, waitingItems } from './waiting-items.ts';

interface AnswerFlags extends AttachFlag, Pick<ItemAnswer, 'uncommitted'> {
  once?: boolean;
  comment?: LineComment[];
}

export function registerInbox(program: Command): void {
  clientCommand(program, 'inbox', t('help.inbox'))
    .option('--diff', t('help.inboxDiff'))
    .addOption(jsonOption())
    .addHelpText('after', examples('inbox --diff'))
    .action(list);

  clientCommand(program, 'approve', t('help.approve'))
    .addArgument(inboxArgument())
    .option('--once', t('help.once'))
    .addOption(uncommittedOption())
    .addHelpText('after', examples('approve 7', 'approve 7 --once'))
    .action((id: number, { once, uncommitted }: AnswerFlags, command: Command) =>
      decide(command, id, { decision: once ? 'once' : 'approve', uncommitted }),
    );

  clientCommand(program, 'deny', t('help.deny'))
    .addArgument(inboxArgument())
    .argument('[note]', t('help.note'))
    .addOption(commentOption())
    .addOption(attachOption())
    .addOption(uncommittedOption())
    .addHelpText(
      'after',
      examples('deny 7 "Add a test for the empty list first"', 'deny 7 --comment "src/cart.js:12: Round to cents"'),
    )
    .action((id: number, text: string | undefined, { comment, uncommitted, attach }: AnswerFlags, command: Command) =>
      decide(command, id, {
        decision: 'deny',
        text,
        comments: comment,
        uncommitted,
        attachments: readUploads({ attach }),
      }),
    );
}

async function list({ json, diff }: JsonFlag & { diff?: boolean }, command: Command): Promise<void> {
  await using connection = await connect(command);
  if (json) return stdout.printJson({ items: await readInbox(connection) });
  const blocks = (await waitingItems(connection)).map(({ item, api: { project } }) => {
    if (item.kind === 'routine') return describeRoutineItem(item, project);
    const place = stdout.paint(
      'dim',
      t('prompts.place', { ref: objectiveRef(item.objective), project: inline(project.name) }),
    );
    return [
      `${stdout.paint('bold', `[${item.id}] ${headlineOf(item)}`)}  ${place}`,
      ...indented(describeItem(stdout, item)),
      ...(diff && item.approval ? ['', ...describeDiff(stdout, item.approval.preview)] : []),
      '',
      ...indented(answerCommands(item, project)),
    ];
  });
  stdout.print(blocks.length > 0 ? blocks.flatMap((block) => ['', ...block]).slice(1) : t('prompts.nothingWaits'));
}

async function decide(command: Command, id: number, answer: ItemAnswer & { decision: Decision }): Promise<void> {
  await using connection = await connect(command);
  const { item, api } = await waitingItem(connection, id);
  const { decision, comments, uncommitted } = answer;
  if (comments && !item.approval) throw new WordedError(say('review.notAMerge', { id }));
  if (uncommitted && !item.approval?.in_review) throw new WordedError(say('review.noFolder', { id }));
  if (item.routine !== undefined) {
    if (answer.text || answer.attachments) stderr.warn(t('prompts.noteUnread'));
    return answerRoutineItem(api, item.routine, decision !== 'deny');
  }
  const review = item.approval?.in_review ? await api.readReview(id) : null;
  if (review && review.changed.length > 0 && !uncommitted)
    throw new WordedError(say('review.chooseUncommitted', { folder: review.folder, files: review.changed.join(', ') }));
  const answered = await answerItem(api, item, answer);
  stdout.print(
    t('prompts.outcome', {
      outcome: outcomeOf(item, decision),
      ref: objectiveRef(item.objective),
      project: inline(api.project.name),
    }),
  );
  if (answered) stdout.print(describeAnswer(answered));
  if (answered && review) stdout.print(describeEdits(answered, review, uncommitted === 'include'));
  if (item.kind === 'pause' && decision === 'deny') {
    stdout.print(t('prompts.staysPaused', { command: commandIn(api.project, `objective cancel ${item.objective}`) }));
  } else stdout.print(idleNotice(api, item.objective));
}

function outcomeOf({ approval, question_kind }: InboxItem, decision: Decision): string {
  if (decision === 'deny') return t('prompts.denied');
  if (question_kind === 'check') return t('prompts.waived');
  if (approval?.scope !== 'objective') return t('prompts.approved');
  return decision === 'once' ? t('prompts.approvedOnce') : t('prompts.approvedObjective');
}
