import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { bothEnds } from './both-ends.ts';

test('a cut text fits, is well formed, and is whole when there is room', async () => {
  const texts = fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' });
  const fits = fc.property(texts, fc.integer({ min: 1, max: 400 }), (text, maxChars) => {
    const cut = bothEnds(text, maxChars, 'read the file');
    expect(cut.length).toBeLessThanOrEqual(maxChars);
    expect(cut.isWellFormed()).toBe(true);
    expect(cut === text).toBe(text.length <= maxChars);
  });
  await fc.assert(fits, { seed: 1 });
});
