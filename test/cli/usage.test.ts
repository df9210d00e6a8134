import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { Account, CHECKOUT } from '../support/account.ts';

const account = new Account();
afterAll(() => account.stop());

test.each([
  ['teem list', 'Did you mean team?'],
  ['team new Bad_Id', 'letters, digits or hyphens'],
  ['objective add text', '--team <id> or --agent <id>'],
  ['objective add text --team a --agent b', 'cannot be used with'],
  ['objective add text --team a --budget 200k', 'a whole number of tokens'],
  ['objective add text --team a --round soon', 'a number of seconds'],
  ['objective add text --follows last', '2, O-2 or o2'],
  ['objective turns 1 last', '`lampson objective turns <id>`'],
  ['objective show two', '2, O-2 or o2'],
  ['objective reply 1 --approve --deny', 'cannot be used with'],
  ['approve O-1', '`lampson inbox`'],
  ['run', "missing required argument 'text'"],
])('`lampson %s` is wrong usage, and says why', async (line, reason) => {
  expect(await account.cli(line.split(' '))).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(reason) });
});

test('help and the version go to stdout', async () => {
  expect(await account.cli(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  const help = await account.cli(['objective', 'add', '--help']);
  expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining('Examples:\n  lampson objective add') });
});

test('--web means up, also for a folder with the name of a command', async () => {
  const { stdout } = await account.cli(['--port', '9000', '--web', '--workspace', 'demo', '--help']);
  expect(stdout).toMatch(/^Usage: lampson up/);
});

test('output that does not fit on the disk is a failure', () => {
  const args = ['-c', '"$0" schema team > /dev/full', join(CHECKOUT, 'infra/lampson')];
  const ending = spawnSync('sh', args, { env: account.env, encoding: 'utf8' });
  expect(ending).toMatchObject({ status: 1, stderr: expect.stringContaining('ENOSPC') });
});

test('a live demo with no model says how to set one', async () => {
  const ending = await account.cli(['demo', '--live']);
  expect(ending).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('LAMPSON_PROVIDER') });
});
