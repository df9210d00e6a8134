import { afterAll, expect, test } from '@jest/globals';
import { report } from '../bench/figures.ts';
import { releasedCheckout } from '../support/released.ts';
import { search } from './search.ts';

const SEED = process.env.SEED ?? '1';
const MOST_SEQUENCES = 300;

/** The faults that the released build is known to have, by the finding that each leads to. */
const FAULTS = {
  'a dropped commit comes back': /^dropped:/,
  'main moves with no entry': /^gitRecorded: The merge \w+ has 0 entries, and the objective is cancelled/,
  'an approved shipment has no outcome': /^outcomes:/,
  "the person's commit in a copy is lost": /^personsCommits:/,
  'an owner sheds a dependency': /^board: \w+, which had handed it on, removed/,
  'a cap is passed': /^budgets: \S+ spent \d+ of/,
};

const released = releasedCheckout();
afterAll(() => released.remove());

test(
  `the sequences of seed ${SEED} find each known fault of the released build`,
  async () => {
    const missing = new Map(Object.entries(FAULTS));
    function completesTheList(finding: string, index: number) {
      for (const [fault, pattern] of missing) {
        if (pattern.test(finding) && missing.delete(fault)) report(fault, { 'found by sequence': index });
      }
      return missing.size === 0;
    }
    const settings = { seed: SEED, first: 0, count: MOST_SEQUENCES, checkout: released.path, shrinks: false };
    await search({ ...settings, wanted: completesTheList });
    expect([...missing.keys()]).toEqual([]);
  },
  MOST_SEQUENCES * 30_000,
);
