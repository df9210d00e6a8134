import { globSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Workshop } from '../testing/workshop.ts';

function stateFile({ home }: Workshop, pattern: string) {
  return join(home, globSync(`.lampson/guard/*/${pattern}`, { cwd: home })[0]!);
}

test("a guard that died with its gits in mid-merge clears their locks and half a file, and not the person's lock", async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  await dev.commit({ 'a.js': 'first\n', 'z.js': 'the last file\n' });
  const cto = await shop.turn('cto');
  const { shipment } = await cto.proposal();
  await cto.ship(shipment, 'landing');
  const merge = shop.git('rev-parse', 'main');
  await shop.running.close();

  rmSync(stateFile(shop, '**/shipments/*-landing.json'));
  shop.git('reset', '--quiet', 'HEAD^');
  const hub = stateFile(shop, 'hub.git');
  writeFileSync(`${hub}.holds-locks`, '');
  writeFileSync(`${hub}/refs/heads/team/shop/dev.lock`, '');
  writeFileSync(`${stateFile(shop, 'copies/shop/dev/git')}/HEAD.lock`, '');
  shop.put({ 'z.js': 'the la', '.git/index.lock': '', '.git/refs/heads/team/shop/dev.lock': '' });
  shop.put({ '.git/config.lock': "the person's" });
  utimesSync(join(shop.project, '.git/config.lock'), 1, 1);
  await shop.start();

  expect(await cto.ship(shipment, 'landing')).toMatchObject({ kind: 'shipped', commit: merge });
  expect([shop.read('z.js'), shop.git('status', '--porcelain')]).toEqual(['the last file\n', '']);
  expect(await dev.commit({ 'b.js': 'more\n' })).toBe(shop.git('rev-parse', 'team/shop/dev'));
  expect(shop.read('.git/config.lock')).toBe("the person's");
});

test('a commit is told once, also when the guard died before it had stored the answer', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  const call = { tool: 'bash', args: { command: 'git commit -q --allow-empty -m Work' } } as const;
  const { events } = await dev.result(call, 'none', 'committing');
  await shop.running.close();
  writeFileSync(stateFile(shop, '**/work-committing.json'), '{"state": "started"}');
  await shop.start();

  expect(events).toMatchObject([{ kind: 'commit', commit: { subject: 'Work' } }]);
  expect(await dev.result(call, 'none', 'committing')).toMatchObject({ result: { kind: 'error' }, events });
  expect((await shop.guard.endTurn({ seat: dev.seat })).events).toEqual([]);
});
