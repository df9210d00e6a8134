import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { Account, type AccountOptions } from '../support/account.ts';
import { UP_READY } from '../support/installation.ts';

let account: Account;
afterEach(() => account.stop());

async function up(...args: string[]) {
  const program = account.launch(['up', '--port', '0', ...args]);
  const [, url] = await program.printed(UP_READY);
  return { program, url: url! };
}

function projects(url: string, init: RequestInit = {}) {
  const token = readFileSync(join(account.home, '.lampson/token'), 'utf8').trim();
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return fetch(`${url}/v1/projects`, { headers, ...init }).then((response) => response.json());
}

test.each<[string, AccountOptions]>([
  ["the suite's user", {}],
  ['an unprivileged user', { unprivileged: true }],
])('as %s, up survives kill -9 with its data, and stops with its Postgres', async (_, options) => {
  account = new Account(options);
  const first = await up();
  await projects(first.url, { method: 'POST', body: JSON.stringify({ name: 'ventas' }) });
  await first.program.stop('SIGKILL');
  const orphan = account.postgresPid();
  expect(orphan).not.toBeNull();

  const second = await up();
  expect(await projects(second.url)).toMatchObject({ projects: [{ name: 'ventas' }] });
  expect([null, orphan]).not.toContain(account.postgresPid());

  expect(await second.program.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  expect(account.postgresPid()).toBeNull();
});

test('up registers the folder of --workspace', async () => {
  account = new Account();
  mkdirSync(join(account.folder, 'shop'));
  const { url } = await up('--workspace', 'shop');
  expect(await projects(url)).toMatchObject({ projects: [{ name: 'shop' }] });
});

test('a second up on the same home is refused, and commands find the first', async () => {
  account = new Account();
  const { url } = await up();
  const postgres = account.postgresPid();

  const second = await account.cli(['up', '--port', '0']);
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`already running for ${account.home} at ${url}`),
  });
  expect(await account.cli(['inbox', '--json'])).toMatchObject({ code: 0, stderr: '' });
  expect(account.postgresPid()).toBe(postgres);
});

test('a taken port is named with the fix, and nothing is left running', async () => {
  account = new Account();
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;

  const { code, stderr } = await account.cli(['up', '--port', String(port)]).finally(() => holder.close());
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`Port ${port} .* in use.*--port`));
  expect(account.postgresPid()).toBeNull();
  expect((await account.cli(['up', '--port', 'http'])).code).toBe(2);
});

test('where the sandbox does not work, up refuses until it is told to go without', async () => {
  account = new Account();
  const bin = join(account.folder, 'bin');
  mkdirSync(bin);
  writeFileSync(join(bin, 'bwrap'), '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2\nexit 1\n', {
    mode: 0o755,
  });
  account.env.PATH = `${bin}:${account.env.PATH}`;

  const refusal = await account.cli(['up', '--port', '0']);
  expect(refusal.code).toBe(1);
  for (const words of ['No permissions', 'docker compose', '--no-sandbox']) expect(refusal.stderr).toContain(words);

  const { url, program } = await up('--no-sandbox');
  await program.printed(/stop mistakes, not malice/);
  expect(await (await fetch(`${url}/v1/health`)).json()).toEqual({ ok: true, sandbox: false });
});

test('Postgres inherits no secret, and when it ends so does up, with the reason', async () => {
  account = new Account({ env: { LAMPSON_API_KEY: 'planted-key', LAMPSON_WEB_TOKEN: 'planted-token' } });
  const { program } = await up();
  const pid = account.postgresPid()!;
  const visible = ['environ', 'cmdline'].map((name) => readFileSync(`/proc/${pid}/${name}`, 'utf8')).join();
  expect(visible).not.toContain('planted');
  expect(visible).not.toContain(readFileSync(join(account.home, '.lampson/postgres/password'), 'utf8').trim());

  process.kill(pid, 'SIGINT');
  expect(await program.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('Postgres has stopped') });
});
