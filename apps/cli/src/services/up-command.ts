import { join } from 'node:path';
import type { Command } from 'commander';
import { loadSettings, type Settings, statePath } from '../settings/index.ts';
import { examples } from '../terminal/arguments.ts';
import { noSandboxOption, portOption } from './listen-options.ts';
import type { RunningLampson } from './start-all.ts';
import { runUntilStopped } from './until-stopped.ts';

export function registerUp(program: Command): void {
  program
    .command('up')
    .description('run everything in one process, on a private Postgres')
    .addOption(portOption())
    .addOption(noSandboxOption())
    .addHelpText('after', examples('up', 'up --port 9000'))
    .action(async ({ port, sandbox }: { port?: number; sandbox: boolean }) => {
      const settings = loadSettings();
      const { startAll } = await import('./start-all.ts');
      await runUntilStopped(async () => {
        const lampson = await startAll(settings, { port, sandbox });
        for (const warning of settings.warnings()) console.error(`Warning: ${warning}`);
        console.log(welcome(lampson, settings, sandbox));
        return lampson;
      });
    });
}

function welcome({ url, token, hasSavedModel }: RunningLampson, settings: Settings, sandbox: boolean): string {
  const { provider, baseUrl } = settings.turn().models;
  const lines = [
    `Lampson is running at ${url}`,
    `  Open   ${url}/?token=${encodeURIComponent(token)}`,
    `  Home   ${settings.home}`,
    `  Token  in ${settings.webToken ? 'LAMPSON_WEB_TOKEN' : statePath(settings.home, 'token')}`,
    '',
  ];
  if (!sandbox) lines.push("No sandbox: members' commands run as you. The rules stop mistakes, not malice.", '');
  if (!provider && !baseUrl && !hasSavedModel) {
    const envFile = join(settings.home, '.env');
    lines.push(
      'No model is set yet. Choose one in the dashboard,',
      `or put LAMPSON_PROVIDER, LAMPSON_MODEL and LAMPSON_API_KEY in ${envFile}.`,
      '',
    );
  }
  return [
    ...lines,
    "In another terminal, in your project's folder:",
    '  lampson team new web --template software',
    '  lampson objective add "What you want done" --team web --follow',
    '',
    'Ctrl-C stops Lampson. Open objectives go on at the next start.',
  ].join('\n');
}
