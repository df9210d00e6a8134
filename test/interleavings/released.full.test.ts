import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { releasedCheckout } from '../support/released.ts';
import { generate } from './generate.ts';
import { Player } from './play.ts';

const SEED = '1';
/** A race can take a sequence another way. */
const MOST_PLAYS = 5;

/** The released build's known faults, each with a sequence that finds it. A change to the generator needs new ones. */
const FAULTS: [fault: string, index: number, finding: RegExp][] = [
  ['a dropped commit comes back', 19, /^dropped:/],
  ['main moves with no entry', 74, /^gitRecorded: The merge \w+ has 0 entries/],
  ['an approved shipment has no outcome', 16, /^outcomes:/],
  ["the person's commit in a copy is lost", 1, /^personsCommits:/],
  ['a former owner removes a dependency', 749, /^board: \w+, its former owner, removed/],
  ['a cap is passed', 257, /^budgets: .+ spent \d+ of/],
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
  async (_fault, index, pattern) => {
    const findings: string[] = [];
    const isWanted = (finding: string) => (findings.push(finding), pattern.test(finding));
    for (let play = 0; play < MOST_PLAYS; play++) {
      if ((await player.play(generate(SEED, index), isWanted)).finding) break;
    }
    expect(findings).toContainEqual(expect.stringMatching(pattern));
  },
  MOST_PLAYS * 120_000,
);
