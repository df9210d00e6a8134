import { isClosed, type Objective, objectiveRef, say } from '@lampson/contracts';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { clientCommand, commandIn, idleNotice, inProject } from '../client/client-command.ts';
import type { ProjectApi } from '../client/project-api.ts';
import { followToEnd } from '../follow/follow.ts';
import { answerCommands } from '../inbox/item-view.ts';
import {
  budgetOption,
  examples,
  followsOption,
  type JsonFlag,
  jsonOption,
  objectiveArgument,
  parseId,
  parseSeconds,
  parseText,
  parseTokens,
} from '../terminal/arguments.ts';
import { t } from '../terminal/language.ts';
import { stderr, stdout } from '../terminal/screen.ts';
import { indented, inline } from '../terminal/text.ts';
import { type AttachFlag, attachOption, readUploads } from './attach-option.ts';
import { registerBill } from './bill-command.ts';
import { budgetDollarsOption, parseDollars } from './dollar-options.ts';
import { assigneeOf, describeObjective, listObjectives, statusOf } from './objective-view.ts';
import { registerSearch } from './search-command.ts';
import { registerTurns } from './turns-command.ts';
import { undo, type UndoFlags } from './undo.ts';
import { registerWhy } from './why-command.ts';

interface AddFlags extends JsonFlag, AttachFlag {
  team?: string;
  agent?: string;
  follows?: number;
  budget?: number;
  budgetDollars?: number;
  round?: number;
  preapprove?: boolean;
  follow?: boolean;
}

interface ReplyFlags extends AttachFlag {
  approve?: boolean;
  deny?: boolean;
  addTokens?: number;
  addDollars?: number;
}

const STEERING = {
  pause: t('help.pause'),
  cancel: t('help.cancel'),
  front: t('help.front'),
  revoke: t('help.revoke'),
} as const;

export function registerObjective(program: Command): void {
  const objective = program
    .command('objective')
    .description(t('help.objective'))
    .addHelpText('after', examples('objective add "Add a /health route" --team web --follow', 'objective show 2'));
  const aboutOne = (name: string, description: string, ...uses: string[]): Command =>
    clientCommand(objective, name, description)
      .addArgument(objectiveArgument())
      .addHelpText('after', examples(...uses.map((use) => `objective ${name} ${use}`)));

  clientCommand(objective, 'add', t('help.add'))
    .argument('<text>', t('help.text'), parseText)
    .addOption(new Option('--team <id>', t('help.team')).conflicts('agent'))
    .option('--agent <id>', t('help.agent'))
    .addOption(followsOption())
    .addOption(attachOption())
    .addOption(budgetOption())
    .addOption(budgetDollarsOption())
    .option('--round <seconds>', t('help.round'), parseSeconds)
    .option('--preapprove', t('help.preapprove'))
    .option('--follow', t('help.followFlag'))
    .addOption(jsonOption().conflicts('follow'))
    .addHelpText(
      'after',
      examples(
        'objective add "Add a /health route" --team web --budget 200000 --follow',
        'objective add "Also report the version" --follows 2',
      ),
    )
    .action(add);

  clientCommand(objective, 'list', t('help.list'))
    .option('--limit <n>', t('help.limit'), parseLimit, 50)
    .addOption(jsonOption())
    .addHelpText('after', examples('objective list --json'))
    .action((flags: JsonFlag & { limit: number }, command: Command) => inProject(command, (api) => list(api, flags)));

  aboutOne('show', t('help.show'), '2')
    .addOption(jsonOption())
    .action((id: number, flags: JsonFlag, command: Command) => inProject(command, (api) => show(api, id, flags)));

  registerWhy(objective);
  registerBill(objective);
  registerTurns(objective);
  registerSearch(objective);

  aboutOne('follow', t('help.follow'), 'O-2').action((id: number, _flags: object, command: Command) =>
    inProject(command, (api) => followToEnd(api, () => api.objective(id), stdout), { worker: true }),
  );

  aboutOne('reply', t('help.reply'), '2 "Use SQLite"', '2 --add-tokens 200000')
    .argument('[text]', t('help.words'))
    .addOption(new Option('--approve', t('help.replyApprove')).conflicts('deny'))
    .option('--deny', t('help.replyDeny'))
    .option('--add-tokens <n>', t('help.addTokens'), parseTokens)
    .option('--add-dollars <dollars>', t('help.addDollars'), parseDollars)
    .addOption(attachOption())
    .action((id: number, text: string | undefined, flags: ReplyFlags, command: Command) =>
      inProject(command, (api) => reply(api, id, text, flags)),
    );

  aboutOne('tell', t('help.tell'), '2 dev "Leave the tests as they are"')
    .argument('<member>', t('help.memberId'), parseId)
    .argument('<text>', t('help.words'), parseText)
    .addOption(attachOption())
    .action((id: number, member: string, text: string, flags: AttachFlag, command: Command) =>
      inProject(command, (api) => tell(api, id, member, text, flags)),
    );

  aboutOne('retry', t('help.retry'), '2').action((id: number, _flags: object, command: Command) =>
    inProject(command, (api) => retry(api, id)),
  );

  aboutOne('undo', t('help.undo'), '2', '2 --dry-run --diff')
    .option('--diff', t('help.undoDiff'))
    .option('--yes', t('help.yes'))
    .option('--dry-run', t('help.dryRun'))
    .action((id: number, flags: UndoFlags, command: Command) => inProject(command, (api) => undo(api, id, flags)));

  for (const action of ['pause', 'cancel', 'front', 'revoke'] as const) {
    aboutOne(action, STEERING[action], '2').action((id: number, _flags: object, command: Command) =>
      inProject(command, async (api) => stdout.print(steered(api, await api.steer(id, action), action))),
    );
  }
}

function add(text: string, flags: AddFlags, command: Command): Promise<void> {
  const { team, agent, follows, budget, budgetDollars, round, preapprove, follow, json } = flags;
  if (!team && !agent && follows === undefined) {
    command.error(t('reports.noAssignee'));
  }
  const attachments = readUploads(flags);
  const give = async (api: ProjectApi): Promise<Objective> => {
    const added = await api.addObjective({
      text,
      team,
      agent,
      follows,
      budget_tokens: budget,
      budget_dollars: budgetDollars,
      round_seconds: round,
      preapprove,
      attachments,
    });
    if (preapprove && !(await hasCheck(api, added))) stderr.warn(t('reports.untested'));
    return added;
  };
  const act = async (api: ProjectApi): Promise<unknown> => {
    if (follow) return followToEnd(api, () => give(api), stdout);
    const added = await give(api);
    if (json) return stdout.printJson(added);
    const watch = t('reports.watch', { command: commandIn(api.project, `objective follow ${added.id}`) });
    stdout.print(
      t('reports.given', { ref: added.ref, assignee: assigneeOf(added) }),
      api.connection.isOwn ? idleNotice(api, added.id) : watch,
    );
  };
  return inProject(command, act, { worker: follow });
}

async function hasCheck(api: ProjectApi, { team }: Objective): Promise<boolean> {
  const { teams, project } = await api.teams();
  const file = teams.find(({ id }) => id === team);
  return Boolean(file && !file.inherits.includes('check') ? file.check : project?.settings.check);
}

async function list(api: ProjectApi, { json, limit }: JsonFlag & { limit: number }): Promise<void> {
  const found = await api.objectives(limit + 1);
  const objectives = found.slice(0, limit);
  if (json) return stdout.printJson({ objectives });
  if (found.length === 0) return stdout.print(t('reports.noObjectives'));
  stdout.print(listObjectives(stdout, objectives));
  if (found.length > limit) stdout.print(t('reports.older'));
  const open = objectives.findLast(({ status }) => status === 'queued' || status === 'active');
  if (open) stdout.print(idleNotice(api, open.id));
}

async function show(api: ProjectApi, id: number, { json }: JsonFlag): Promise<void> {
  const objective = await api.objective(id);
  if (json) return stdout.printJson(objective);
  stdout.print(describeObjective(stdout, objective));
  const items = (await api.inbox()).filter((item) => item.objective === id);
  for (const item of items) {
    stdout.print(
      '',
      t('reports.item', { id: item.id, requester: item.requester }),
      indented(answerCommands(item, api.project)),
    );
  }
  if (items.length === 0 && !isClosed(objective.status)) stdout.print(idleNotice(api, id));
}

async function reply(api: ProjectApi, id: number, text: string | undefined, flags: ReplyFlags): Promise<void> {
  const approved = flags.deny ? false : flags.approve;
  const objective = await api.reply(id, {
    text,
    approved,
    add_tokens: flags.addTokens,
    add_dollars: flags.addDollars,
    attachments: readUploads(flags),
  });
  stdout.print(t('reports.replied', { ref: objective.ref, status: statusOf(stdout, objective) }));
  if (objective.question) stdout.print(indented(stdout.quote(objective.question)));
  if (!isClosed(objective.status)) stdout.print(idleNotice(api, id));
}

async function tell(api: ProjectApi, id: number, member: string, text: string, flags: AttachFlag): Promise<void> {
  const sent = await api.tell(id, { recipient: member, message: text, attachments: readUploads(flags) });
  stdout.print(t('reports.told', { number: sent.id === null ? '' : ` #${sent.id}`, member, ref: objectiveRef(id) }));
  const { status } = await api.objective(id);
  if (status === 'paused' || status === 'queued')
    stdout.print(t('reports.readsLater', { status: say(`terms.objective.${status}`), member }));
  stdout.print(idleNotice(api, id));
}

async function retry(api: ProjectApi, id: number): Promise<void> {
  const { ref, retried } = await api.retry(id);
  const why = commandIn(api.project, `objective why ${id}`);
  if (retried.length === 0) stdout.print(t('reports.noRetry', { ref, why }));
  else stdout.print(t('reports.retried', { ref, members: inline(retried.join(', ')) }), idleNotice(api, id));
}

function steered({ project }: ProjectApi, { id, ref }: Objective, action: keyof typeof STEERING): string {
  switch (action) {
    case 'pause':
      return t('reports.paused', { ref, command: commandIn(project, `objective reply ${id}`) });
    case 'cancel':
      return t('reports.cancelled', { ref });
    case 'front':
      return t('ongoing.isFirst', { ref });
    case 'revoke':
      return t('reports.revoked', { ref });
  }
}

function parseLimit(typed: string): number {
  if (!/^[1-9]\d{0,4}$/.test(typed)) throw new InvalidArgumentError(t('terminal.badLimit'));
  return Number(typed);
}
