import assert from 'node:assert/strict';
import { load } from '../../kit/kit.js';

const { total } = await load('cart.js');

assert.equal(total([{ price: 7, quantity: 3 }]), 21);
assert.equal(total([{ price: 9, quantity: 0 }]), 0);
assert.equal(total([10, 2.5, 1].map((price) => ({ price, quantity: 4 }))), 54);
