import { join, resolve } from 'node:path';
import { wordsOfError } from '@lampson/contracts';
import type { Command } from 'commander';
import { Connection } from '../client/connection.ts';
import { ProjectApi } from '../client/project-api.ts';
import { loadSettings, type Settings, statePath } from '../settings/index.ts';
import { examples } from '../terminal/arguments.ts';
import { shown, t } from '../terminal/language.ts';
import { stderr } from '../terminal/screen.ts';
import { noSandboxOption, portOption } from './listen-options.ts';
import type { RunningLampson } from './start-all.ts';
import { runUntilStopped } from './until-stopped.ts';

interface UpFlags {
  port?: number;
  sandbox: boolean;
  workspace?: string;
}

export function registerUp(program: Command): void {
  program
    .command('up')
    .description(t('help.up'))
    .addOption(portOption())
    .addOption(noSandboxOption())
    .addHelpText('after', examples('up', 'up --port 9000'))
    .action(async (_flags: object, command: Command) => {
      const { port, sandbox, workspace } = command.optsWithGlobals<UpFlags>();
      const settings = loadSettings();
      const { startAll } = await import('./start-all.ts');
      await runUntilStopped(async () => {
        const lampson = await startAll(settings, { port, sandbox });
        for (const warning of settings.warnings()) console.error(t('upkeep.warning', { warning }));
        if (workspace) await register(Connection.to(lampson, settings), resolve(workspace));
        console.log(welcome(lampson, settings, sandbox));
        return lampson;
      });
    });
}

/** The server is for every project, so it goes on when this one is refused. */
async function register(connection: Connection, folder: string): Promise<void> {
  await ProjectApi.at(connection, folder).catch((error: unknown) => stderr.warn(shown(wordsOfError(error))));
}

function welcome({ url, token, hasSavedModel }: RunningLampson, settings: Settings, sandbox: boolean): string {
  const { provider, baseUrl } = settings.turn().models;
  const lines = [
    t('upkeep.running', { url }),
    t('upkeep.open', { url, token: encodeURIComponent(token) }),
    t('upkeep.homeLine', { home: settings.home }),
    t('upkeep.tokenLine', { place: settings.webToken ? 'LAMPSON_WEB_TOKEN' : statePath(settings.home, 'token') }),
    '',
  ];
  if (!sandbox) lines.push(t('upkeep.noSandbox'), '');
  if (!provider && !baseUrl && !hasSavedModel) {
    const envFile = join(settings.home, '.env');
    lines.push(t('upkeep.noModel'), t('upkeep.orVariables', { file: envFile }), '');
  }
  return [
    ...lines,
    t('upkeep.next'),
    '  lampson team new web --template software',
    '  lampson objective add "What you want done" --team web --follow',
    '',
    t('upkeep.howToStop'),
  ].join('\n');
}
