import type { Command } from 'commander';
import { noSandboxOption } from '../services/listen-options.ts';
import { examples } from '../terminal/arguments.ts';
import type { DemoFlags } from './demo.ts';

export function registerDemo(program: Command): void {
  program
    .command('demo')
    .description('watch a team of five ship a release in a scratch repository; needs no key')
    .option('--live', 'use your configured model, and not the scripted one')
    .option('--yes', 'let the demo answer the approval')
    .addOption(noSandboxOption())
    .addHelpText('after', examples('demo', 'demo --live'))
    .action(async (flags: DemoFlags) => {
      const { runDemo } = await import('./demo.ts');
      await runDemo(flags);
    });
}
