import { type Decision, type InboxItem, objectiveRef } from '@lampson/contracts';
import type { Command } from 'commander';
import { clientCommand, connect, idleNotice } from '../client/client-command.ts';
import type { Connection } from '../client/connection.ts';
import { ProjectApi, readInbox } from '../client/project-api.ts';
import { examples, inboxArgument, type JsonFlag, jsonOption } from '../terminal/arguments.ts';
import { stdout } from '../terminal/screen.ts';
import { indented, inline } from '../terminal/text.ts';
import { answerItem } from './answer-item.ts';
import { answerCommands, describeDiff, describeItem, headlineOf } from './item-view.ts';

export function registerInbox(program: Command): void {
  clientCommand(program, 'inbox', 'show everything that waits for you, in all projects')
    .option('--diff', "show each approval's diff")
    .addOption(jsonOption())
    .addHelpText('after', examples('inbox --diff'))
    .action(list);

  clientCommand(program, 'approve', 'say yes to an inbox item')
    .addArgument(inboxArgument())
    .option('--once', 'this request only, and not the rest of the objective')
    .addHelpText('after', examples('approve 7', 'approve 7 --once'))
    .action((id: number, { once }: { once?: boolean }, command: Command) =>
      decide(command, id, once ? 'once' : 'approve'),
    );

  clientCommand(program, 'deny', 'say no to an inbox item')
    .addArgument(inboxArgument())
    .argument('[note]', 'what the member should know, in quotes')
    .addHelpText('after', examples('deny 7 "Add a test for the empty list first"'))
    .action((id: number, note: string | undefined, _flags: object, command: Command) =>
      decide(command, id, 'deny', note),
    );
}

/** Each item with the routes of its project. */
async function waitingItems(connection: Connection): Promise<{ item: InboxItem; api: ProjectApi }[]> {
  const items = await readInbox(connection);
  const projects = await ProjectApi.all(connection);
  return items.flatMap((item) => {
    const api = projects.get(item.project);
    return api ? [{ item, api }] : [];
  });
}

async function list({ json, diff }: JsonFlag & { diff?: boolean }, command: Command): Promise<void> {
  await using connection = await connect(command);
  if (json) return stdout.printJson({ items: await readInbox(connection) });
  const blocks = (await waitingItems(connection)).map(({ item, api: { project } }) => {
    const place = stdout.paint('dim', `${objectiveRef(item.objective)} in ${inline(project.name)}`);
    return [
      `${stdout.paint('bold', `[${item.id}] ${headlineOf(item)}`)}  ${place}`,
      ...indented(describeItem(stdout, item)),
      ...(diff && item.approval ? ['', ...describeDiff(stdout, item.approval.preview)] : []),
      '',
      ...indented(answerCommands(item, project)),
    ];
  });
  stdout.print(blocks.length > 0 ? blocks.flatMap((block) => ['', ...block]).slice(1) : 'Nothing waits for you.');
}

async function decide(command: Command, id: number, decision: Decision, note?: string): Promise<void> {
  await using connection = await connect(command);
  const found = (await waitingItems(connection)).find(({ item }) => item.id === id);
  if (!found) {
    throw new Error(
      `The inbox has no item ${id}. It may be answered or withdrawn: \`lampson inbox\` shows what waits.`,
    );
  }
  const { item, api } = found;
  await answerItem(api, item, { decision, text: note });
  stdout.print(`${outcomeOf(item, decision)} (${objectiveRef(item.objective)} in ${inline(api.project.name)}).`);
  stdout.print(idleNotice(api, item.objective));
}

function outcomeOf({ approval, question_kind }: InboxItem, decision: Decision): string {
  if (decision === 'deny') return 'Denied';
  if (question_kind === 'check') return 'The failure is waived';
  if (approval?.scope !== 'objective') return 'Approved';
  return decision === 'once' ? 'Approved just this once' : 'Approved for the rest of this objective';
}
