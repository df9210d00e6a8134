import { resolve } from 'node:path';
import type { Command } from 'commander';
import { loadSettings } from '../settings/index.ts';
import { examples } from '../terminal/arguments.ts';
import { stderr, stdout } from '../terminal/screen.ts';
import { figure, inline } from '../terminal/text.ts';

export function registerBackup(program: Command): void {
  program
    .command('backup')
    .description('save the database and the home in one file, also while Lampson runs')
    .argument('[file]', 'a new file (default: lampson-<time>.tar.gz, in the current folder)')
    .addHelpText('after', examples('backup', 'backup /backups/monday.tar.gz'))
    .action(async (name = `lampson-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.tar.gz`) => {
      const { backUp } = await import('./back-up.ts');
      const file = resolve(name);
      const { bytes, restless } = await backUp(loadSettings(), file);
      for (const path of restless) stderr.warn(`${inline(path)} kept changing, and was saved as it stood.`);
      stdout.print(`Saved ${inline(file)} (${figure(bytes)} bytes). It holds your keys, so only you can read it.`);
    });

  program
    .command('restore')
    .description('fill an empty home from a backup')
    .argument('<file>', 'made by `lampson backup`')
    .addHelpText('after', examples('restore /backups/monday.tar.gz'))
    .action(async (file: string) => {
      const { restore } = await import('./restore.ts');
      const { home, madeAt, remarks } = await restore(loadSettings().home, resolve(file));
      for (const remark of remarks) stderr.warn(remark);
      stdout.print(`Restored ${inline(home)} as of ${madeAt}. Open objectives go on when Lampson starts.`);
    });
}
