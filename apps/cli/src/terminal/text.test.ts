import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { readTokens } from './arguments.ts';
import { columns, figure, harmless, inline, shellWord } from './text.ts';

const SEED = { seed: 7 };
const hostile = fc.string({
  unit: fc.oneof(
    fc.constantFrom('\x1b', '\x9b', '\r', '\n', '\b', '\x07', '\x7f', '\u202e'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
});

test('no text keeps a character that steers a terminal', async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      expect(harmless(text).replace(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(inline(text)).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
    SEED,
  );
});

test('an escape is shown and not dropped, and ordinary text is left alone', () => {
  expect(harmless('ls\x1b[8m; rm x')).toBe('ls\\u001b[8m; rm x');
  expect(harmless('Mañana\t👩‍💻 日本語\r\n')).toBe('Mañana\t👩‍💻 日本語\n');
});

test('JSON that was made harmless still holds the same value', async () => {
  await fc.assert(
    fc.property(hostile, (text) => expect(JSON.parse(harmless(JSON.stringify({ text }, null, 2)))).toEqual({ text })),
    SEED,
  );
});

test('a long line is cut with a mark', () => {
  expect(inline('one\n two  three', 9)).toBe('one two…');
});

test('colour does not move a column', () => {
  expect(
    columns(
      [
        ['\x1b[1ma\x1b[22m', '5'],
        ['abc', '100'],
      ],
      [1],
    ),
  ).toEqual(['\x1b[1ma\x1b[22m      5', 'abc  100']);
});

test('a path in a suggested command reaches the command as it is', () => {
  const paths = ['/plain/path', '/my shop', "/it's", '/$HOME `id` "año"'];
  const printed = execFileSync('sh', ['-c', `printf '%s\\n' ${paths.map(shellWord).join(' ')}`], { encoding: 'utf8' });
  expect(printed.trimEnd().split('\n')).toEqual(paths);
});

test('a number of tokens reads back as it is printed, and a doubtful one is refused', async () => {
  await fc.assert(
    fc.property(fc.nat(1_000_000_000), (tokens) => readTokens(figure(tokens)) === tokens),
    SEED,
  );
  expect(['', '-1', '1.5', '700.000', '1,5', '7e5', '200k', '9'.repeat(13)].map(readTokens)).toEqual(
    Array(8).fill(null),
  );
});
