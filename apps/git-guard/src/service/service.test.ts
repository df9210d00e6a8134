import { guardClient } from '@lampson/guard-client';
import { expect, test } from '@jest/globals';
import { said, until, Workshop } from '../testing/workshop.ts';

const LISTEN = { host: '127.0.0.1', port: 0, token: 'sesame' };
const append = (more = '') => ({ tool: 'bash', args: { command: `echo run >> runs; ${more} cat runs` } }) as const;

test('over HTTP, calls need the token, and errors keep their codes', async () => {
  const shop = await Workshop.plain({ listen: LISTEN });
  const url = shop.running.url!;
  expect(await (await fetch(`${url}/v1/health`)).json()).toEqual({ sandbox: true, diskFull: false });
  expect((await fetch(`${url}/v1/readProject`, { method: 'POST' })).status).toBe(401);
  await expect(guardClient({ url, token: 'wrong' }).health({})).rejects.toThrow('LAMPSON_GUARD_TOKEN');

  shop.guard = guardClient({ url, token: LISTEN.token });
  await shop.open();
  const dev = await shop.turn('dev');
  expect(await dev.use('write', { path: 'big', content: 'x'.repeat(9_000_000) })).toContain('9000000 bytes');
  await expect(shop.guard.readProject({ project: '' })).rejects.toMatchObject({ code: 'invalid' });
  await expect(shop.guard.readProject({ project: `${shop.root}/none` })).rejects.toMatchObject({ code: 'not-found' });
  await shop.running.close();
  await expect(shop.guard.health({})).rejects.toMatchObject({ code: 'unavailable' });
});

test('a repeated call joins the running one or gets its result, also after a restart', async () => {
  const shop = await Workshop.plain();
  await shop.open();
  const dev = await shop.turn('dev');
  const both = await Promise.all([dev.result(append(), 'none', 'a'), dev.result(append(), 'none', 'a')]);
  await shop.restart();
  const texts = [...both, await dev.result(append(), 'none', 'a')].map(said);
  expect([texts, shop.read('runs')]).toEqual([['run', 'run', 'run'], 'run\n']);
});

test('a call that a restart cut short is not run again, and the member is told', async () => {
  const shop = await Workshop.plain();
  await shop.open();
  const dev = await shop.turn('dev');
  const cut = dev.work(append('sleep 500;'), 'none', 'a').catch((error: unknown) => error);
  await until(() => shop.read('runs') === 'run\n');
  await shop.restart();
  expect(await cut).toMatchObject({ code: 'unavailable' });
  expect(said(await dev.result(append('sleep 500;'), 'none', 'a'))).toMatch(/^ERROR: .*It was not run again/);
  expect(shop.read('runs')).toBe('run\n');
});

test('a worker that lost its lease can run nothing more, also after a restart', async () => {
  const shop = await Workshop.plain();
  await shop.open();
  const dev = await shop.turn('dev');
  await shop.guard.beginTurn({ caller: { ...dev.caller, fence: 2 } });
  await shop.restart();
  await expect(dev.work(append())).rejects.toMatchObject({ code: 'fenced' });
  await shop.turn('dev');
  await expect(shop.guard.endTurn({ caller: { ...dev.caller, fence: 3 } })).rejects.toMatchObject({ code: 'fenced' });
  expect(shop.read('runs')).toBeNull();
});

test('the guard does not start without a working sandbox', async () => {
  const { PATH } = process.env;
  process.env.PATH = '';
  try {
    await expect(Workshop.plain()).rejects.toThrow(/needs bwrap.*install bubblewrap/);
  } finally {
    process.env.PATH = PATH;
  }
});
