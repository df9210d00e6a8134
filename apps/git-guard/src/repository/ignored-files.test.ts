import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { isWithin } from '../state/disk.ts';
import { atMost } from './ignored-files.ts';

test('however few mounts there may be, every ignored path stays hidden', async () => {
  const path = fc
    .array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 4 })
    .map((names) => `/top/${names.join('/')}`);
  const covered = fc.property(fc.array(path, { maxLength: 30 }), fc.integer({ min: 1, max: 12 }), (paths, most) => {
    const hidden = atMost(paths, most, '/top');
    expect(hidden.length).toBeLessThanOrEqual(most);
    expect(hidden.filter((each) => !isWithin('/top', each))).toEqual([]);
    expect(paths.filter((each) => !hidden.some((folder) => isWithin(folder, each)))).toEqual([]);
  });
  await fc.assert(covered, { seed: 1 });
});
