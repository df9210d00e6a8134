import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { useStage } from '../support/stage.ts';
import { outcomesOf, reachesNothing, SERVICES, TABLES } from './play-attempts.ts';

// The control takes a hundred steps, which is slow on a busy machine.
jest.setTimeout(300_000);

describe("as the suite's user, root in a container", () => {
  const stage = useStage(SERVICES);

  reachesNothing(stage);

  describe('the control, without a sandbox', () => {
    beforeAll(() => stage.lampson.restart('guard', ['--no-sandbox']));

    test.each(TABLES)('each disguised attempt of $who works, and is seen', async ({ agent, attempts }) => {
      const disguised = attempts.filter(({ reaches }) => reaches);
      const outcomes = await outcomesOf(stage, agent, disguised, 1);

      expect(outcomes.filter(({ reaches, reached }) => !reached.includes(reaches))).toEqual([]);
    });
  });
});
