import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { responses } from '@lampson/contracts';
import { type Command, Option } from 'commander';
import { clientCommand, commandIn, connect, inProject } from '../client/client-command.ts';
import type { Connection } from '../client/connection.ts';
import { ProjectApi } from '../client/project-api.ts';
import { examples, type JsonFlag, jsonOption } from '../terminal/arguments.ts';
import { t } from '../terminal/language.ts';
import { stdout } from '../terminal/screen.ts';
import { columns, indented, inline, shellWord } from '../terminal/text.ts';
import { type RestoreFlags, restoreFiles } from './restore-files.ts';

export function registerProject(program: Command): void {
  const project = program
    .command('project')
    .description(t('help.project'))
    .addHelpText('after', examples('project list', 'project move ~/shop ~/code/shop'));

  clientCommand(project, 'list', t('help.projectList'))
    .addOption(jsonOption())
    .addHelpText('after', examples('project list'))
    .action((flags: JsonFlag, command: Command) => connected(command, (connection) => list(connection, flags)));

  clientCommand(project, 'move', t('help.projectMove'))
    .argument('<old>', t('help.oldPath'))
    .argument('<new>', t('help.newPath'))
    .addHelpText('after', examples('project move ~/shop ~/code/shop'))
    .action((from: string, to: string, _flags: object, command: Command) =>
      connected(command, (connection) => move(connection, from, to)),
    );

  clientCommand(project, 'forget', t('help.projectForget'))
    .argument('<path>', t('help.projectPath'))
    .addHelpText('after', examples('project forget ~/shop'))
    .action((path: string, _flags: object, command: Command) =>
      connected(command, (connection) => forget(connection, path)),
    );

  clientCommand(project, 'restore', t('help.projectRestore'))
    .argument('[files...]', t('help.restoreFiles'))
    .addOption(new Option('--list', t('help.restoreList')).conflicts('discard'))
    .option('--discard', t('help.discard'))
    .addOption(jsonOption())
    .addHelpText('after', examples('project restore', 'project restore teams/web.team.json'))
    .action((files: string[], flags: RestoreFlags, command: Command) => {
      if (flags.list && files.length > 0) command.error(t('manage.listTakesNoFiles'), { exitCode: 2 });
      return inProject(command, (api) => restoreFiles(api, files, flags));
    });
}

/** These commands name their projects, and register none. */
async function connected(command: Command, act: (connection: Connection) => Promise<void>): Promise<void> {
  await using connection = await connect(command);
  await act(connection);
}

async function list(connection: Connection, { json }: JsonFlag): Promise<void> {
  const { paths } = await connection.request(responses.missingFolders, { path: '/v1/projects/missing' });
  const projects = [...(await ProjectApi.all(connection)).values()].map(({ project }) => ({
    ...project,
    missing: paths.includes(project.path),
  }));
  if (json) return stdout.printJson({ projects });
  if (projects.length === 0) return stdout.print(t('manage.noProjects'));
  stdout.print(
    columns(projects.map(({ slug, path, missing }) => [slug, inline(path), missing ? t('manage.missing') : ''])),
  );
  for (const path of paths.slice(0, 1).map(shellWord)) {
    stdout.print(
      '',
      t('manage.sayWhere'),
      indented([`lampson project move ${path} NEW-PATH`, `lampson project forget ${path}`]),
    );
  }
}

async function move(connection: Connection, from: string, to: string): Promise<void> {
  const body = { from: await registeredPath(connection, from), to: resolve(to) };
  const moved = await connection.request(responses.moved, { method: 'POST', path: '/v1/projects/move', body });
  stdout.print(
    t('manage.moved', { path: inline(moved.path), slug: moved.slug }),
    moved.paused.map((id) =>
      t('manage.pausedByMove', { id, command: commandIn(moved, `objective reply ${id} "Go on"`) }),
    ),
  );
}

async function forget(connection: Connection, typed: string): Promise<void> {
  const body = { path: await registeredPath(connection, typed) };
  const { path, cancelled } = await connection.request(responses.forgotten, {
    method: 'POST',
    path: '/v1/projects/forget',
    body,
  });
  const refs = cancelled.map((id) => `O-${id}`).join(', ');
  stdout.print(
    t('manage.forgotten', {
      path: inline(path),
      objectives: refs ? t('manage.objectivesCancelled', { refs }) : t('manage.noneOpen'),
    }),
    t('manage.nothingDeleted'),
  );
}

/** Projects are registered by their real paths, but a link may now stand where the folder was. */
async function registeredPath(connection: Connection, typed: string): Promise<string> {
  const path = resolve(typed);
  const known = new Set([...(await ProjectApi.all(connection)).values()].map(({ project }) => project.path));
  return [path, join(realPath(dirname(path)), basename(path))].find((each) => known.has(each)) ?? realPath(path);
}

/** Resolves the links in as much of the path as exists. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
