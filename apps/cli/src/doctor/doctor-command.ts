import type { Command } from 'commander';
import { examples } from '../terminal/arguments.ts';

export function registerDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, Postgres, git, the sandbox and a real tool call with its result')
    .option('--json', 'print the findings as JSON')
    .addHelpText('after', examples('doctor'))
    .action(async ({ json }: { json?: boolean }) => {
      const { examine } = await import('./checks.ts');
      const checks = [];
      for await (const finding of examine()) {
        checks.push(finding);
        const detail = finding.detail.replaceAll('\n', `\n${' '.repeat(16)}`);
        if (!json) console.log(`${finding.ok ? 'ok  ' : 'FAIL'}  ${finding.name.padEnd(10)}${detail}`);
      }
      if (json) console.log(JSON.stringify({ checks }, null, 2));
      const failed = checks.filter(({ ok }) => !ok).map(({ name }) => name);
      if (failed.length > 0) throw new Error(`Not ready: ${failed.join(', ')}.`);
    });
}
