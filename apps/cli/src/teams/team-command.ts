import { join, relative } from 'node:path';
import { TEMPLATES } from '@lampson/rules';
import { type Command, Option } from 'commander';
import { clientCommand, commandIn, inProject } from '../client/client-command.ts';
import type { ProjectApi } from '../client/project-api.ts';
import { examples, type JsonFlag, jsonOption, teamArgument } from '../terminal/arguments.ts';
import { stderr, stdout } from '../terminal/screen.ts';
import { indented, inline } from '../terminal/text.ts';
import { describeConfirmed, describeTeam } from './team-view.ts';

export function registerTeam(program: Command): void {
  const team = program
    .command('team')
    .description("list, create and delete a project's teams")
    .addHelpText('after', examples('team new web --template software', 'team list'));

  clientCommand(team, 'list', 'show the teams, and what is wrong in their files')
    .addOption(jsonOption())
    .addHelpText('after', examples('team list --workspace ~/code/shop'))
    .action((flags: JsonFlag, command: Command) => inProject(command, (api) => list(api, flags)));

  clientCommand(team, 'new', 'write the files of a team and its agents')
    .addArgument(teamArgument())
    .addOption(templateOption())
    .addHelpText('after', examples('team new web --template software'))
    .action((id: string, { template }: { template?: string }, command: Command) =>
      inProject(command, (api) => create(api, id, template)),
    );

  clientCommand(team, 'confirm', "allow the copy_files, network and forward in a team's file")
    .addArgument(teamArgument())
    .addHelpText('after', examples('team confirm web'))
    .action((id: string, _flags: object, command: Command) =>
      inProject(command, async (api) => stdout.print(describeConfirmed(await api.confirmTeam(id)))),
    );

  clientCommand(team, 'delete', 'delete a team and cancel its objectives; unmerged work is kept')
    .addArgument(teamArgument())
    .addHelpText('after', examples('team delete web'))
    .action((id: string, _flags: object, command: Command) => inProject(command, (api) => remove(api, id)));
}

/** Help and completion show the names. Unlike `choices`, this lets a template's other names through. */
function templateOption(): Option {
  const option = new Option('--template <name>', 'what the team starts from; software when absent');
  option.argChoices = TEMPLATES.map(({ id }) => id);
  return option;
}

async function list(api: ProjectApi, { json }: JsonFlag): Promise<void> {
  const found = await api.teams();
  if (json) return stdout.printJson(found);
  const { teams, errors, warnings } = found;
  stdout.print(teams.flatMap((team) => ['', ...describeTeam(stdout, team)]).slice(1));
  if (teams.length + errors.length === 0) {
    stdout.print(`No teams yet. Create one: ${commandIn(api.project, 'team new web --template software')}`);
  }
  for (const warning of warnings) stderr.warn(warning);
  for (const error of errors) stderr.error(error);
}

async function create(api: ProjectApi, id: string, template: string | undefined): Promise<void> {
  const team = await api.createTeam({ id, template });
  const file = relative('.', join(api.project.path, '.lampson', 'teams', `${id}.team.json`));
  stdout.print(describeTeam(stdout, team), '', `Edit it in ${inline(file)}, or give it work:`);
  stdout.print(indented([commandIn(api.project, `objective add "What you want done" --team ${id} --follow`)]));
}

async function remove(api: ProjectApi, id: string): Promise<void> {
  const { kept_branches: kept } = await api.deleteTeam(id);
  stdout.print(`Team ${id} is deleted.`);
  if (kept.length > 0) stdout.print('Its unmerged work is kept on:', indented(kept.map((branch) => inline(branch))));
}
