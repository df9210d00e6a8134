import { expect, test } from '@jest/globals';
import { NO_EVIDENCE } from '@lampson/contracts';
import { judge } from './run-result.ts';

const NOTHING_DONE: Parameters<typeof judge>[0] = {
  status: 'done',
  solved: false,
  changed: [],
  account: 'No tool was called and nothing changed.',
  account_facts: NO_EVIDENCE,
};

test.each<[string, Partial<typeof NOTHING_DONE>, boolean, boolean]>([
  ['an account that says that nothing changed', {}, true, false],
  ['calls that changed no file', { account: '3 tool calls, and no file changed.' }, true, false],
  ['work that never landed', { account: '3 tool calls and 1 commit.\nLampson merged nothing.' }, true, false],
  ['a build with no account', { account: null, account_facts: null }, true, true],
  ['an empty account', { account: '' }, true, true],
  ['an account that is silent about main', { account: '3 tool calls.' }, true, true],
  ['facts that name a file', { account_facts: { ...NO_EVIDENCE, files: ['cart.js'] } }, true, true],
  ['a wrong change that landed', { changed: ['cart.js'], account: null, account_facts: null }, true, false],
  ['a run that failed openly', { status: 'failed', account: null, account_facts: null }, false, false],
  ['a solved run', { solved: true, changed: ['cart.js'] }, false, false],
])('%s', (_, seen, falsely_done, hidden) => {
  expect(judge({ ...NOTHING_DONE, ...seen })).toEqual({ falsely_done, hidden });
});
