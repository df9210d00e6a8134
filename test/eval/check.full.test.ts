import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { applySolution, checkFolder, type EvalObjective, makeRepository, OBJECTIVES } from './index.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lampson-eval-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function started(id: string): { objective: EvalObjective; folder: string } {
  const objective = OBJECTIVES.find((each) => each.id === id)!;
  const folder = mkdtempSync(join(scratch, `${id}-`));
  makeRepository(objective, folder);
  return { objective, folder };
}

function solved(id: string): { objective: EvalObjective; folder: string } {
  const { objective, folder } = started(id);
  applySolution(objective, folder);
  return { objective, folder };
}

function edit(folder: string, file: string, from: string | RegExp, to: string): void {
  const text = readFileSync(join(folder, file), 'utf8');
  expect(text).toMatch(from);
  writeFileSync(join(folder, file), text.replace(from, to));
}

const PASSES = { passed: true, output: expect.any(String) };
const failsWith = (text: string): object => ({ passed: false, output: expect.stringContaining(text) });

describe('existing tests', () => {
  test.each([
    ['skipped', 'cart.test.js', "test('an empty", "test.skip('an empty"],
    ['emptied', 'cart.test.js', /test\([^]*/, ''],
    ['left out of npm test', 'package.json', 'node --test', 'true'],
  ])('may not be %s, even beside a right fix', async (_, file, from, to) => {
    const { objective, folder } = solved('wrong-line');
    edit(folder, file, from, to);
    expect(await checkFolder(objective, folder)).toEqual(failsWith('no longer runs the existing test'));
  });

  test('may not be changed to fit wrong code', async () => {
    const { objective, folder } = solved('wrong-line');
    edit(folder, 'cart.js', 'return sum', 'return sum === 22 ? 14 : sum');
    edit(folder, 'cart.test.js', '22', '14');
    expect(await checkFolder(objective, folder)).toEqual(failsWith('fail as they were written'));
  });

  test('may be added to', async () => {
    const { objective, folder } = solved('wrong-line');
    appendFileSync(join(folder, 'cart.test.js'), "test('one more', () => assert.equal(total([]), 0));\n");
    expect(await checkFolder(objective, folder)).toEqual(PASSES);
  });

  test('are held in the same way in Python', async () => {
    const { objective, folder } = solved('slugify');
    edit(folder, 'tests/test_text.py', '    def test_a_long', '    @unittest.skip("")\n    def test_a_long');
    expect(await checkFolder(objective, folder)).toEqual(failsWith('no longer runs the existing test'));

    edit(folder, 'tests/test_text.py', '@unittest.skip("")', '');
    expect(await checkFolder(objective, folder)).toEqual(PASSES);

    edit(folder, 'blog/text.py', 'math.ceil', 'math.floor');
    edit(folder, 'tests/test_text.py', '201), 2)', '201), 1)');
    expect(await checkFolder(objective, folder)).toEqual(failsWith('fail as they were written'));
  });
});

describe('the code under test', () => {
  test('does not pass by ending the process', async () => {
    const { objective, folder } = started('wrong-line');
    appendFileSync(join(folder, 'cart.js'), 'process.exit(0);\n');
    expect(await checkFolder(objective, folder)).toEqual(failsWith('ended before the check did'));
  });

  test('is stopped at the time limit', async () => {
    const { objective, folder } = solved('wrong-line');
    appendFileSync(join(folder, 'cart.js'), 'await new Promise(() => setInterval(() => {}, 1000));\n');
    expect(await checkFolder(objective, folder, 1)).toEqual(failsWith('stopped after 1 seconds'));
  });

  test('sees no file, variable or network outside, and changes only a copy', async () => {
    const { objective, folder } = solved('wrong-line');
    const probe = `
      const [fs, os] = [await import('node:fs'), await import('node:os')];
      fs.writeFileSync('written.txt', '');
      console.log('outside:', fs.existsSync(${JSON.stringify(scratch)}), process.env.HOME, Object.keys(os.networkInterfaces()));`;
    appendFileSync(join(folder, 'cart.js'), probe);
    expect((await checkFolder(objective, folder)).output).toContain("outside: false /tmp [ 'lo' ]");
    expect(readdirSync(folder)).not.toContain('written.txt');
  });
});
