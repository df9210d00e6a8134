import assert from 'node:assert/strict';
import { setImmediate as tick } from 'node:timers/promises';
import { load } from '../../kit/kit.js';

const { createCache } = await load('cache.js');

/** A cache whose loads end only when the check says so. */
function heldCache() {
  const [loads, clock] = [[], { time: 0 }];
  const hold = () => new Promise((resolve, reject) => loads.push({ resolve, reject }));
  return { loads, clock, cache: createCache(hold, { ttlMs: 100, now: () => clock.time }) };
}

{
  const { cache, loads, clock } = heldCache();
  const asked = Promise.all([cache.get('a'), cache.get('a'), cache.get('b')]);
  await tick();
  assert.equal(loads.length, 2, 'requests for one key must share a load, and other keys must not');
  clock.time = 80;
  loads.forEach(({ resolve }, index) => resolve(index + 1));
  assert.deepEqual(await asked, [1, 1, 2]);
  clock.time = 150;
  assert.equal(await Promise.race([cache.get('a'), tick()]), 1, 'a value is kept for ttlMs from the end of its load');
}

for (const order of [
  [0, 1],
  [1, 0],
]) {
  const { cache, loads } = heldCache();
  void cache.get('a').catch(() => {});
  await tick();
  cache.invalidate('a');
  const later = cache.get('a');
  await tick();
  // A cache may also hold the second load back until the first has ended.
  for (const index of [...order, 1]) {
    loads[index]?.resolve(index === 0 ? 'old' : 'new');
    await tick();
  }
  assert.equal(await Promise.race([later, tick()]), 'new', 'a request after invalidate must get a new load');
  assert.equal(await Promise.race([cache.get('a'), tick()]), 'new', 'the old load must not replace the new value');
}

for (const value of [0, false, null, '']) {
  let loads = 0;
  const cache = createCache(async () => (loads++ === 0 ? value : 'loaded again'), { ttlMs: 60_000 });
  assert.deepEqual([await cache.get('a'), await cache.get('a')], [value, value]);
}

{
  const { cache, loads } = heldCache();
  const asked = Promise.allSettled([cache.get('a'), cache.get('a')]);
  await tick();
  loads[0].reject(new Error('down'));
  assert.deepEqual(
    (await asked).map(({ status }) => status),
    ['rejected', 'rejected'],
  );
  const again = cache.get('a');
  await tick();
  assert.equal(loads.length, 2, 'a failed load must not be cached');
  loads[1].resolve('up');
  assert.equal(await again, 'up');
}
