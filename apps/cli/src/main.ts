import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { registerDemo } from './demo/demo-command.ts';
import { registerDoctor } from './doctor/doctor-command.ts';
import { registerPlugin } from './extensions/plugin-command.ts';
import { registerInbox } from './inbox/inbox-command.ts';
import { registerKey } from './keys/key-command.ts';
import { registerLedger } from './ledger/ledger-command.ts';
import { registerObjective } from './objectives/objective-command.ts';
import { registerRun } from './objectives/run-command.ts';
import { registerPerson } from './people/person-command.ts';
import { registerServe } from './services/serve-command.ts';
import { registerUp } from './services/up-command.ts';
import { registerTeam } from './teams/team-command.ts';
import { examples } from './terminal/arguments.ts';
import { stderr } from './terminal/screen.ts';

const FAILURE = 1;
const WRONG_USAGE = 2;

const program = new Command('lampson')
  .description('Teams of LLM agents that finish an objective in your project.')
  .version(manifest.version)
  .option('--workspace <path>', "the project's folder (default: the current one)")
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText(
    'after',
    examples('demo', 'team new web --template software', 'objective add "Add a /health route" --team web --follow'),
  )
  .exitOverride();

registerUp(program);
registerDemo(program);
registerTeam(program);
registerObjective(program);
registerInbox(program);
registerRun(program);
registerLedger(program);
registerKey(program);
registerPerson(program);
registerPlugin(program);
registerDoctor(program);
registerServe(program);
for (const line of ['up --port 9000', 'doctor', 'serve worker']) {
  program.commands.find((command) => line.startsWith(command.name()))?.addHelpText('after', examples(line));
}

/** `lampson --web` is how the original Lampson's scripts say `lampson up`. */
function withWebAsUp(args: string[]): string[] {
  const namesCommand = program.commands.some((command) => args.includes(command.name()));
  return args.includes('--web') && !namesCommand ? ['up', ...args.filter((word) => word !== '--web')] : args;
}

for (const stream of [process.stdout, process.stderr]) {
  // The reader has left, as `head` does.
  stream.on('error', () => process.exit());
}

try {
  await program.parseAsync(withWebAsUp(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && WRONG_USAGE;
  else {
    stderr.error(error instanceof Error ? error.message : String(error));
    process.exitCode = FAILURE;
  }
}
