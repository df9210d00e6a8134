import { once } from 'node:events';
import type { Entry } from '@lampson/contracts';
import type { Command } from 'commander';
import { clientCommand, inProject } from '../client/client-command.ts';
import type { ProjectApi } from '../client/project-api.ts';
import { examples, type JsonFlag, jsonOption } from '../terminal/arguments.ts';
import { stdout } from '../terminal/screen.ts';
import { figure } from '../terminal/text.ts';

export function registerLedger(program: Command): void {
  const ledger = program
    .command('ledger')
    .description("export or verify the project's record")
    .addHelpText('after', examples('ledger verify'));

  clientCommand(ledger, 'export', 'print every entry, one JSON object a line')
    .addOption(jsonOption())
    .addHelpText('after', examples('ledger export > ledger.jsonl'))
    .action((flags: JsonFlag, command: Command) => inProject(command, (api) => exportEntries(api, flags)));

  clientCommand(ledger, 'verify', 'check that no entry was changed or removed')
    .addOption(jsonOption())
    .addHelpText('after', examples('ledger verify'))
    .action((flags: JsonFlag, command: Command) => inProject(command, (api) => verify(api, flags)));
}

async function* entriesOf(api: ProjectApi): AsyncGenerator<Entry> {
  let page = await api.ledger({ after: 0 });
  for (; page.length > 0; page = await api.ledger({ after: page.at(-1)?.id })) yield* page;
}

async function exportEntries(api: ProjectApi, { json }: JsonFlag): Promise<void> {
  if (json) return stdout.printJson({ entries: await Array.fromAsync(entriesOf(api)) });
  for await (const entry of entriesOf(api)) {
    stdout.printJson(entry, 0);
    if (stdout.stream.writableNeedDrain) await once(stdout.stream, 'drain');
  }
}

async function verify(api: ProjectApi, { json }: JsonFlag): Promise<void> {
  const verdict = await api.verifyLedger();
  const { ok, entries, head, problem } = verdict;
  if (json) stdout.printJson(verdict);
  if (!ok) throw new Error(`${problem} The ${figure(entries)} entries before that are sound. Compare with an export.`);
  if (!json) stdout.print(`All ${figure(entries)} entries are sound.${head && ` The last hash is ${head}.`}`);
}
