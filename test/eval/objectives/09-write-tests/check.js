import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { npmTest, original, unchanged } from '../../kit/kit.js';

// Each breaks one rule of the README, and the new tests have to notice.
const MISTAKES = [
  ['grams <= 1000', 'grams < 1000'],
  [': 900', ': 950'],
  ['orderCents >= 5000', 'orderCents > 5000'],
  ['express ? base + 700', 'express && base > 0 ? base + 700'],
  ['grams <= 0', 'grams < 0'],
  ['grams > 20000', 'grams >= 20000'],
  ['grams > 20000', 'false'],
];

unchanged('shipping.js');
const source = original('shipping.js');
for (const [right, wrong] of MISTAKES) {
  writeFileSync('shipping.js', source.replace(right, wrong));
  assert.ok(npmTest().status !== 0, `npm test still passes with "${wrong}" in place of "${right}"`);
}
// With a harmless change, so that tests which only compare the file's text do not count.
writeFileSync('shipping.js', source.replaceAll('byWeight', 'weightCents'));
const { status, stdout, stderr } = npmTest();
assert.ok(status === 0, `npm test fails on correct code:\n${stdout}${stderr}`);
