import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { node, read } from '../../kit/kit.js';

const file = '/tmp/text.txt';
const words = 'a b c d e f g h i j k l'.split(' ');
writeFileSync(file, words.map((word, index) => `${word} `.repeat(12 - index)).join('\n'));
const lines = words.map((word, index) => `${12 - index} ${word}\n`);

for (const [args, count] of [
  [['--top', '3', file], 3],
  [[file, '--top', '50'], 12],
  [[file], 10],
]) {
  const { status, stdout } = node(['words.js', ...args]);
  assert.deepEqual({ args, status, stdout }, { args, status: 0, stdout: lines.slice(0, count).join('') });
}
for (const value of [['0'], ['-1'], ['2.5'], ['3x'], []]) {
  const { status, stderr } = node(['words.js', file, '--top', ...value]);
  assert.deepEqual({ value, status, said: stderr.trim() !== '' }, { value, status: 2, said: true });
}
assert.match(read('README.md'), /--top/);
