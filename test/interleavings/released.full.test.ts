import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { report } from '../bench/figures.ts';
import { releasedCheckout } from '../support/released.ts';
import { generate } from './generate.ts';
import { Player } from './play.ts';

const SEED = '1';
const MOST_SEQUENCES = 300;

/**
 * The released build's known faults, each with a sequence that has found it. The search starts there to save time, and
 * goes on if a race or a change to the generator has taken that sequence another way.
 */
const FAULTS: [fault: string, first: number, finding: RegExp][] = [
  ['a dropped commit comes back', 19, /^dropped:/],
  ['main moves with no entry', 74, /^gitRecorded: The merge \w+ has 0 entries/],
  ['an approved shipment has no outcome', 16, /^outcomes:/],
  ["the person's commit in a copy is lost", 1, /^personsCommits:/],
  ['a former owner removes a dependency', 749, /^board: \w+, its former owner, removed/],
  ['a cap is passed', 257, /^budgets: \S+ spent \d+ of/],
];

const released = releasedCheckout();
const player = new Player();
beforeAll(() => player.start(released.path));
afterAll(async () => {
  await player.stop();
  released.remove();
});

test.each(FAULTS)(
  'random sequences find that in the released build %s',
  async (fault, first, pattern) => {
    let found: string | undefined;
    for (let index = first; !found && index < first + MOST_SEQUENCES; index++) {
      found = (await player.play(generate(SEED, index), (finding) => pattern.test(finding))).finding;
      if (found) report(fault, { 'found by sequence': index });
    }
    expect(found).toBeDefined();
  },
  MOST_SEQUENCES * 30_000,
);
