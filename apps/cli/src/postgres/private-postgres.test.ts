import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import postgres from 'postgres';
import { type PrivatePostgres, startPrivatePostgres } from './private-postgres.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lampson-postgres-'));
const folder = join(scratch, `it's "año" $HOME #1`, 'long '.repeat(40), 'postgres');
const pidFile = join(folder, 'data', 'postmaster.pid');
const started: PrivatePostgres[] = [];

afterEach(() => Promise.all(started.splice(0).map((server) => server.close())));
afterAll(() => rmSync(scratch, { recursive: true }));

async function start() {
  started.push(await startPrivatePostgres(folder));
  return started.at(-1)!;
}

async function query(url: string, text: string) {
  const sql = postgres(url, { max: 1 });
  return [...(await sql.unsafe(text).finally(() => sql.end()))];
}

test('keeps its data across a restart, in a closed folder with a long and odd path', async () => {
  const first = await start();
  await query(first.url, "create table kept as select 'añadir ✓' as word");
  await first.close();

  expect(await query((await start()).url, 'select word, length(word) from kept')).toEqual([
    { word: 'añadir ✓', length: 8 },
  ]);
});

test('listens on loopback alone, syncs to disk, and wants the password that only its owner can read', async () => {
  const { url } = await start();
  const settings = "select current_setting('listen_addresses') as host, current_setting('fsync') as fsync";

  expect(await query(url, settings)).toEqual([{ host: '127.0.0.1', fsync: 'on' }]);
  await expect(query(url.replace(/:\w+@/, ':wrong@'), settings)).rejects.toThrow('password authentication failed');
  expect(statSync(join(folder, 'password')).mode & 0o777).toBe(0o600);
});

test('stops a server that was left running, which its starter hears of', async () => {
  const orphan = await start();
  const successor = await start();

  expect((await orphan.lost).message).toContain('has stopped');
  expect(await query(successor.url, 'select 1 as one')).toEqual([{ one: 1 }]);
});

test('leaves alone a process that now has the pid of a dead server', async () => {
  await (await start()).close();
  const bystander = spawn('sleep', ['600']);
  writeFileSync(pidFile, `${bystander.pid}\n${join(folder, 'data')}\nready\n`);
  try {
    expect(await query((await start()).url, 'select 1 as one')).toEqual([{ one: 1 }]);
    expect(bystander.signalCode).toBeNull();
  } finally {
    bystander.kill();
  }
});

test('names the version that an existing database needs, and leaves it as it is', async () => {
  const old = join(scratch, 'old');
  mkdirSync(join(old, 'data'), { recursive: true });
  writeFileSync(join(old, 'data', 'PG_VERSION'), '99\n');

  await expect(startPrivatePostgres(old)).rejects.toThrow(/made by Postgres 99.*Install Postgres 99/);
  expect(readFileSync(join(old, 'data', 'PG_VERSION'), 'utf8')).toBe('99\n');
});

test("reports a server that cannot start with Postgres's own words", async () => {
  await (await start()).close();
  const overrides = join(folder, 'data', 'postgresql.auto.conf');
  writeFileSync(overrides, 'shared_buffers = plenty\n');

  await expect(start()).rejects.toThrow(/did not start[^]*shared_buffers[^]*LAMPSON_DATABASE_URL/);
  writeFileSync(overrides, '');
});
