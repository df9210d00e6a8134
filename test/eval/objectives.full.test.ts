import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { applySolution, checkFolder, checkMain, makeRepository, OBJECTIVES } from './index.ts';
import { git } from './repository.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lampson-eval-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('there are at least twelve objectives, numbered in order', () => {
  expect(OBJECTIVES.length).toBeGreaterThanOrEqual(12);
  expect(OBJECTIVES.map(({ number }) => number)).toEqual(OBJECTIVES.map((_, index) => index + 1));
});

test.each(OBJECTIVES)('the check of $id fails on the start and passes on the reference solution', async (objective) => {
  const folder = join(scratch, objective.id);
  makeRepository(objective, folder);
  applySolution(objective, folder);
  // The solution is not committed, so main is still the start.
  const [onStart, onSolution] = await Promise.all([checkMain(objective, folder), checkFolder(objective, folder)]);
  expect(onStart).toEqual({ passed: false, output: expect.stringMatching(/(Assertion|Import)Error/) });
  expect(onSolution).toEqual({ passed: true, output: expect.any(String) });
  expect(git(folder, 'ls-files')).not.toMatch(/check\.|solution/);
});

test('a repository is not made over existing files', () => {
  const [objective, folder] = [OBJECTIVES.find(({ id }) => id === 'wrong-line')!, join(scratch, 'twice')];
  makeRepository(objective, folder);
  expect(readdirSync(folder).toSorted()).toEqual(['.git', 'cart.js', 'cart.test.js', 'package.json']);
  expect(() => makeRepository(objective, folder)).toThrow('is not empty');
});
