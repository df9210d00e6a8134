import { expect, test } from '@jest/globals';
import { Workshop } from '../testing/workshop.ts';

test('a follow-up has the unlanded work back, and is told what changed on main', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const first = shop.assignment;
  const ceo = await shop.turn('ceo');
  await ceo.commit({ 'landed.js': 'x' }, 'Landed');
  await ceo.land();
  const dev = await shop.turn('dev');
  await dev.commit({ 'done.js': 'done' });
  await dev.bash('echo loose > loose.js');
  shop.commit({ 'later.md': 'x' }, 'Later');

  const opened = await shop.follow(first);
  expect(opened).toMatchObject({ archived: [], followUp: { restored: ['team/shop/dev'] } });
  expect(opened.followUp!.mainSince).toMatch(
    /^\w{7} Later \(The Person\)\nChanged files: later.md.\nSee all: `git log/,
  );
  const again = await shop.turn('dev');
  expect(again.workplace.state).toMatch(
    /2 commits not on main yet, and is 1 commit behind.*work that O-1 left unlanded/,
  );
  expect(await again.bash('git status -s; cat loose.js done.js')).toBe('loose\ndone');
});

test('the late call of a cancelled objective leaves its successor open, whatever their numbers are', async () => {
  const shop = await Workshop.plain();
  await shop.open();
  const open = (objective: number, turn: number) => shop.guard.openObjective({ ...shop.assignment, objective, turn });
  await open(4, 10);
  await open(2, 30);
  await shop.restart();
  await expect(open(3, 20)).rejects.toMatchObject({ code: 'fenced', message: 'O-3 is closed.' });
  await expect(open(2, 31)).resolves.toMatchObject({ layout: 'plain' });
  await expect(open(4, 11)).rejects.toMatchObject({ code: 'fenced' });
});
