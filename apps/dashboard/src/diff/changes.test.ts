import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { filesOfPatch, type Line, linesOfEdit } from './changes.ts';
import { highlight } from './highlight.ts';

const sideOf = (lines: Line[], side: 'add' | 'del') =>
  lines.flatMap(({ kind, text }) => (kind === side || kind === 'same' ? text : [])).join('\n');

function patchBetween(before: Record<string, string>, after: Record<string, string>, executable: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'lampson-diff-'));
  const git = (...args: string[]) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  const trees = [before, after].map((files) => {
    for (const name of Object.keys(before)) rmSync(join(cwd, name), { force: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    if (files === after) chmodSync(join(cwd, executable), 0o755);
    git('-c', 'core.autocrlf=false', 'add', '--all');
    return git('write-tree').trim();
  });
  const patch = git('-c', 'core.quotePath=false', 'diff-tree', '-r', '--no-renames', '--patch', ...trees);
  rmSync(cwd, { recursive: true });
  return patch;
}

test("git's patch is read whole, whatever the files are called and hold", () => {
  const before = {
    'año nuevo.sql': '-- old\nkeep\n',
    'gone.txt': 'bye',
    'run.sh': 'ls\n',
    'windows.txt': 'a\r\nb\r\n',
  };
  const after = {
    'año nuevo.sql': '++ new\nkeep\ndiff --git a/x b/x\n',
    'logo.png': '\0',
    'run.sh': 'ls\n',
    'windows.txt': 'a\r\nc\r\n',
  };
  const files = filesOfPatch(patchBetween(before, after, 'run.sh'));
  expect(
    files.map(({ path, fate, mode, lines }) => [path, fate, mode, sideOf(lines, 'del'), sideOf(lines, 'add')]),
  ).toEqual([
    ['año nuevo.sql', 'changed', '', '-- old\nkeep', '++ new\nkeep\ndiff --git a/x b/x'],
    ['gone.txt', 'deleted', '', 'bye', ''],
    ['logo.png', 'added', '', '', ''],
    ['run.sh', 'changed', '100644 → 100755', '', ''],
    ['windows.txt', 'changed', '', 'a\nb', 'a\nc'],
  ]);
  expect(files[0]?.lines.map((line) => [line.before, line.after]).at(-2)).toEqual([2, 2]);
});

test('a replaced line marks the words that differ', () => {
  const pieces = highlight(linesOfEdit('const price = 41;', 'const price = 42;'), 'shop.js');
  expect(pieces.map((line) => line.filter(({ changed }) => changed))).toEqual([
    [{ text: '41', scope: 'hljs-number', changed: true }],
    [{ text: '42', scope: 'hljs-number', changed: true }],
  ]);
});

test('comparing and highlighting never add, drop or move a character', async () => {
  const unit = fc.constantFrom('const', ' ', '\n', '/*', '*/', '`', '"', '<b>', '😀', 'ñ', '+', '-', '\\');
  const code = fc.string({ unit, maxLength: 40 }).map((text) => `${text};`);
  await fc.assert(
    fc.property(code, code, fc.constantFrom('a.ts', 'a.html', 'a.md', 'LICENSE'), (before, after, path) => {
      fc.pre(before !== after);
      const lines = linesOfEdit(before, after);
      expect([sideOf(lines, 'del'), sideOf(lines, 'add')]).toEqual([before, after]);
      const shown = highlight(lines, path).map((pieces) => pieces.map(({ text }) => text).join(''));
      expect(shown).toEqual(lines.map(({ text }) => text));
    }),
    { seed: 1 },
  );
});
