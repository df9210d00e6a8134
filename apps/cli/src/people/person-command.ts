import { accessResponses, type Person, personSchema } from '@lampson/contracts';
import type { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { clientCommand, connect } from '../client/client-command.ts';
import { examples, type JsonFlag, jsonOption } from '../terminal/arguments.ts';
import { stderr, stdout } from '../terminal/screen.ts';
import { columns, inline, shellWord } from '../terminal/text.ts';

interface AddFlags extends JsonFlag {
  email?: string;
  gitName?: string;
}

export function registerPerson(program: Command): void {
  const person = program
    .command('person')
    .description('give people tokens of their own, so that the ledger and git say who approved')
    .addHelpText('after', examples('person add Ana --email ana@example.com', 'person pair Ana'));

  clientCommand(person, 'add', 'make a token for a person, and print it once')
    .argument('<name>', 'the name that the ledger shows')
    .option('--email <address>', 'the address in the merge commits that they approve')
    .option('--git-name <name>', 'the name in those commits, when it differs')
    .addOption(jsonOption())
    .addHelpText('after', examples('person add Ana --email ana@example.com'))
    .action(add);

  clientCommand(person, 'list', 'show the people and their git identities')
    .addOption(jsonOption())
    .addHelpText('after', examples('person list'))
    .action(list);

  clientCommand(person, 'remove', "revoke a person's token, and sign their browsers out")
    .argument('<name>', 'as `lampson person list` shows it')
    .addHelpText('after', examples('person remove Ana'))
    .action(remove);

  clientCommand(person, 'pair', 'show a link and a QR code that sign one browser in')
    .argument('[name]', 'who it signs in as (default: you)')
    .addOption(jsonOption())
    .addHelpText('after', examples('person pair', 'person pair Ana'))
    .action(pair);
}

async function add(name: string, { email, gitName, json }: AddFlags, command: Command): Promise<void> {
  await using connection = await connect(command);
  const body = { name, git_name: gitName, git_email: email };
  const added = await connection.request(accessResponses.addedPerson, { method: 'POST', path: '/v1/people', body });
  if (json) return stdout.printJson(added);
  stdout.print(
    `${inline(added.name)} approves as ${identityOf(added)}. Their token is shown only now:`,
    '',
    `  ${added.token}`,
    '',
    `To sign their browser in: lampson person pair ${shellWord(added.name)}`,
  );
}

async function list({ json }: JsonFlag, command: Command): Promise<void> {
  await using connection = await connect(command);
  const { people } = await connection.request(accessResponses.people, { path: '/v1/people' });
  if (json) return stdout.printJson({ people });
  if (people.length === 0) return stdout.print('Nobody has a token of their own yet. Add one: lampson person add NAME');
  stdout.print(columns(people.map((person) => [inline(person.name), identityOf(person)])));
}

async function remove(name: string, _flags: object, command: Command): Promise<void> {
  await using connection = await connect(command);
  const path = `/v1/people/${encodeURIComponent(name)}`;
  const removed = await connection.request(personSchema, { method: 'DELETE', path });
  stdout.print(`${inline(removed.name)} is removed. Their token and their browsers no longer get in.`);
}

async function pair(person: string | undefined, { json }: JsonFlag, command: Command): Promise<void> {
  await using connection = await connect(command);
  if (connection.isOwn)
    throw new Error('Lampson is not running, so a link would lead nowhere. Start it with `lampson up`.');
  const body = { person };
  const pairing = await connection.request(accessResponses.pairing, { method: 'POST', path: '/v1/pairings', body });
  if (json) return stdout.printJson(pairing);
  // The code's light modules are the ones drawn, so the colours are set whatever the terminal's own.
  const code = renderUnicodeCompact(pairing.url, { border: 2 }).split('\n');
  const minutes = Math.round((pairing.expires_at - Date.now() / 1000) / 60);
  stdout.print(code.map((row) => stdout.paint(['whiteBright', 'bgBlack'], row)));
  stdout.print('', pairing.url, '', `It signs one browser in, within ${minutes} minutes.`);
  if (['127.0.0.1', 'localhost', '[::1]'].includes(new URL(pairing.url).hostname)) {
    stderr.warn('Only this computer can open it. For a phone, put an HTTPS proxy in front and set LAMPSON_PUBLIC_URL.');
  }
}

function identityOf({ git }: Person): string {
  return inline(`${git.name} <${git.email}>`);
}
