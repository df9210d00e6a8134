import { expect, test } from '@jest/globals';
import { EVAL_FOLDER } from './objectives.ts';
import { type Options, parseOptions, UsageError } from './options.ts';

test('objectives are named by number, range or name, and run once each, easiest first', () => {
  const { objectives } = parseOptions(['--objectives', 'wrong-line, 1-2,2']) as Options;
  expect(objectives.map(({ id }) => id)).toEqual(['add-file', 'change-value', 'wrong-line']);
});

test.each([
  [['--objectives', 'wrongline'], '--objectives has "wrongline"'],
  [['--objectives', '1-99'], '--objectives has "1-99"'],
  [['--objectives', ''], '--objectives has ""'],
  [['--mode', 'pair'], 'solo, team or both'],
  [['--runs', '1.5'], '--runs is "1.5"'],
  [['--budget', '0'], '--budget is "0"'],
  [['--minutes', 'ten'], '--minutes is "ten"'],
  [['--out', EVAL_FOLDER], 'not an empty folder'],
  [['--lampson', EVAL_FOLDER], 'cannot be run'],
  [['--run', '2'], "Unknown option '--run'"],
  [['wrong-line'], "Unexpected argument 'wrong-line'"],
])('%j is refused', (args, message) => {
  expect(() => parseOptions(args)).toThrow(UsageError);
  expect(() => parseOptions(args)).toThrow(message);
});
