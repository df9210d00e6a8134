import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { wordsOfError } from '@lampson/contracts';
import { CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { createProgram } from './program.ts';
import { shown, t } from './terminal/language.ts';
import { stderr } from './terminal/screen.ts';

const FAILURE = 1;
const WRONG_USAGE = 2;

// For the servers' code, which is loaded later. It goes away with its build, and a read-only build does without.
enableCompileCache(join(import.meta.dirname, '..', 'compiled'));

const program = createProgram(manifest.version);

/** `lampson --web` is how the original Lampson's scripts say `lampson up`. */
function withWebAsUp(args: string[]): string[] {
  const words = args.filter((_, at) => args[at - 1] !== '--workspace');
  const namesCommand = program.commands.some((command) => words.includes(command.name()));
  return args.includes('--web') && !namesCommand ? ['up', ...args.filter((word) => word !== '--web')] : args;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code }: NodeJS.ErrnoException) => {
    // The reader has left, as `head` does.
    if (code === 'EPIPE') process.exit();
    if (stream === process.stdout) stderr.error(t('terminal.outputCut', { code: String(code) }));
    process.exit(FAILURE);
  });
}

try {
  await program.parseAsync(withWebAsUp(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && WRONG_USAGE;
  else {
    stderr.error(shown(wordsOfError(error)));
    process.exitCode = FAILURE;
  }
}
