import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCache } from './cache.js';

test('a value is kept until it expires', async () => {
  let [time, loads] = [0, 0];
  const cache = createCache(async () => ++loads, { ttlMs: 100, now: () => time });
  assert.equal(await cache.get('a'), 1);
  time = 99;
  assert.equal(await cache.get('a'), 1);
  time = 100;
  assert.equal(await cache.get('a'), 2);
});

test('an invalidated value is loaded again', async () => {
  let loads = 0;
  const cache = createCache(async () => ++loads, { ttlMs: 100 });
  await cache.get('a');
  cache.invalidate('a');
  assert.equal(await cache.get('a'), 2);
});
