import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from './cart.js';

test('an empty cart costs nothing', () => {
  assert.equal(total([]), 0);
});

test('the total is price times quantity, summed over the items', () => {
  const items = [
    { price: 5, quantity: 2 },
    { price: 3, quantity: 4 },
  ];
  assert.equal(total(items), 22);
});
