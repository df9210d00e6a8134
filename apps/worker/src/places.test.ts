import { expect, test } from '@jest/globals';
import { Places } from './places.ts';

test('each crowded project leaves half of the free places, and gets its own back even after a failure', async () => {
  const places = new Places(16);
  const ending = Promise.withResolvers<void>();
  const admitted = { 1: 0, 2: 0, 3: 0 };
  const flood = (project: keyof typeof admitted) =>
    Array.from({ length: 100 }, () =>
      places.occupy(project, () => {
        admitted[project] += 1;
        return ending.promise;
      }),
    );

  const turns = [...flood(1), ...flood(2), ...flood(3)];
  expect(admitted).toEqual({ 1: 8, 2: 4, 3: 2 });

  ending.reject(new Error('The turn failed'));
  await Promise.allSettled(turns);
  await Promise.allSettled(flood(3));
  expect(admitted[3]).toBe(2 + 8);
});
