import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { readSizedPage } from './sized-page.ts';

const sizeOf = (items: object[]) => items.reduce((sum, item) => sum + Buffer.byteLength(JSON.stringify(item)), 0);

test('pages give each item once, and only their last item passes the size', async () => {
  const [diffs, bound] = [fc.array(fc.string(), { size: 'medium' }), fc.integer({ min: 1, max: 600 })];
  const property = fc.asyncProperty(diffs, bound, fc.integer({ min: 1, max: 30 }), async (texts, bytes, limit) => {
    const all = texts.map((diff, at) => ({ id: 2 * at + 1, diff }));
    const found = [];
    for (let after: number | null | undefined = 0; typeof after === 'number';) {
      const page: { items: typeof all; next?: number | null } = await readSizedPage({ after, limit, bytes }, (batch) =>
        Promise.resolve(all.filter(({ id }) => id > batch.after).slice(0, batch.limit)),
      );
      expect(sizeOf(page.items.slice(0, -1))).toBeLessThan(bytes);
      expect(page.items.length).toBeLessThanOrEqual(limit);
      found.push(...page.items);
      after = page.next;
    }
    expect(found).toEqual(all);
  });
  await fc.assert(property, { seed: 1 });
});
