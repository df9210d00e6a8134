import assert from 'node:assert/strict';
import { test } from 'node:test';
import { receipt } from './receipt.js';

test('a receipt lists its lines and their total', () => {
  const lines = [
    { name: 'Tea', cents: 250 },
    { name: 'Cake', cents: 400 },
  ];
  assert.equal(receipt(lines), 'Tea: $2.50\nCake: $4.00\nTotal: $6.50');
});
