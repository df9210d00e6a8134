import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shippingCents } from './shipping.js';

const price = (grams, orderCents = 100, express = false) => shippingCents({ grams, orderCents, express });

test('the price goes by weight', () => {
  assert.deepEqual([price(1), price(1000), price(1001), price(20000)], [500, 500, 900, 900]);
});

test('a large order ships for free', () => {
  assert.deepEqual([price(10, 4999), price(10, 5000)], [500, 0]);
});

test('express is always added', () => {
  assert.deepEqual([price(10, 100, true), price(10, 5000, true)], [1200, 700]);
});

test('other weights are refused', () => {
  for (const grams of [0, 20001]) assert.throws(() => price(grams), RangeError);
});
