import { evaluate } from './evaluate.ts';
import { OBJECTIVES } from './objectives.ts';
import { HELP, parseOptions, UsageError } from './options.ts';

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  // The handler stays, because npm passes Ctrl-C on, so that it arrives twice.
  process.on(signal, () => interruption.abort(new Error(`It was interrupted by ${signal}.`)));
}
// When a pipe's reader has gone, Lampson still has to be stopped and the scratch home removed.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', () => interruption.abort(new Error('Its output was closed.')));
}

async function main(): Promise<void> {
  const options = parseOptions(process.argv.slice(2));
  if (options === 'help') return console.log(HELP);
  if (options === 'list') {
    return console.log(
      OBJECTIVES.map((each) => `${each.number}. ${each.id} (${each.language})\n${each.text}`).join('\n\n'),
    );
  }
  const { stopped, runs, planned_runs } = await evaluate(options, interruption.signal);
  if (stopped) throw new Error(`The evaluation stopped after ${runs.length} of ${planned_runs} runs. ${stopped}`);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = error instanceof UsageError ? 2 : interruption.signal.aborted ? 130 : 1;
}
