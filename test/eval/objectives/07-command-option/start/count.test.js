import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countWords } from './count.js';

test('words are counted in any case, the most common first', () => {
  assert.deepEqual(countWords('To be, or not to be').slice(0, 3), [
    ['be', 2],
    ['to', 2],
    ['not', 1],
  ]);
});
