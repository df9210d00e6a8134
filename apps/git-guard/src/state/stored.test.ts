import { globSync, readFileSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { noteRestore } from '../restore/former-homes.ts';
import { Workshop } from '../testing/workshop.ts';
import { Stored } from './stored.ts';

function restoreElsewhere(shop: Workshop) {
  const was = shop.home;
  shop.home = join(shop.root, 'restored');
  renameSync(was, shop.home);
  noteRestore(shop.home, was);
}

test("with every one of the guard's files cut, the objective says so, and the next one keeps its work", async () => {
  const shop = await Workshop.git();
  await shop.open();
  const ceo = await shop.turn('ceo');
  await ceo.commit({ 'a.js': 'a' });
  await ceo.land();
  await ceo.bash('echo loose > b.js');
  await shop.running.close();
  const files = globSync('.lampson/guard/**/*.json', { cwd: shop.home }).map((name) => join(shop.home, name));
  for (const [index, file] of files.entries()) truncateSync(file, index % 2 ? 0 : statSync(file).size - 1);
  const warn = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  await shop.start();

  await expect(shop.turn('ceo')).rejects.toThrow(/record of O-1 is lost.*Cancel it/);
  await shop.guard.closeObjective(shop.assignment);
  const { archived } = await shop.open();
  expect(await (await shop.turn('ceo')).land({ branch: archived[0] })).toMatch(/^Merged/);
  expect(shop.read('b.js')).toBe('loose\n');
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('copies.json is empty or cut'));
  warn.mockRestore();
});

test('after a restore, the guard starts although the records of an objective and of the copies are cut', async () => {
  const shop = await Workshop.git();
  await shop.open();
  await (await shop.turn('ceo')).bash('echo loose > b.js');
  await shop.running.close();
  truncateSync(shop.stateFile('objectives/1/objective.json'), 5);
  truncateSync(shop.stateFile('copies.json'));
  restoreElsewhere(shop);
  const warn = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  await shop.start();

  expect(shop.read('.lampson/worktrees/ceo/.git')).toContain(shop.home);
  await expect(shop.turn('ceo')).rejects.toThrow(/record of O-1 is lost.*Cancel it/);
  await shop.guard.closeObjective(shop.assignment);
  const { archived } = await shop.open();
  expect(await (await shop.turn('ceo')).land({ branch: archived[0] })).toMatch(/^Merged/);
  expect(shop.read('b.js')).toBe('loose\n');
  warn.mockRestore();
});

test("after a restore, an open objective goes on although its project's record is cut", async () => {
  const shop = await Workshop.git();
  await shop.open();
  await (await shop.turn('ceo')).commit({ 'a.js': 'a' });
  await shop.running.close();
  truncateSync(shop.stateFile('project.json'), 5);
  restoreElsewhere(shop);
  const warn = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  await shop.start();

  expect(await (await shop.turn('ceo')).land()).toMatch(/^Merged/);
  expect(shop.read('a.js')).toBe('a');
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('project.json is empty or cut'));
  warn.mockRestore();
});

test('a cut file that nothing can stand in for is named, and left as it is', async () => {
  const file = join((await Workshop.plain()).root, 'choices.json');
  writeFileSync(file, '{"a":');
  expect(() => new Stored(file, {})).toThrow(`${file} is empty or cut`);
  expect(readFileSync(file, 'utf8')).toBe('{"a":');
});
