import { expect, test } from '@jest/globals';
import { call, type Script } from '@lampson/scripted-model';
import { bash } from '../support/beats.ts';
import { startScriptedEval } from './scripted-eval.ts';

const addFile = [
  bash("echo 'Write to help@example.com for support.' > SUPPORT.md && git add -A && git commit -qm 'Add SUPPORT.md'"),
  call('ship', { action: 'merge' }),
];

/** It adds the file, and only claims to have changed the port. */
const script: Script = ({ briefing, step }) =>
  briefing.includes('SUPPORT.md') ? (addFile[step] ?? 'The file is on main.') : 'The port is 8080 now.';

test('a solved and a falsely done run of the scripted model are told apart', async () => {
  const run = await startScriptedEval(script, '--objectives 1-2 --mode solo --runs 1 --budget 50000'.split(' '));
  const { code, stdout } = await run.program.ended;

  const { runs, summary, stopped } = run.results();
  expect({ code, stopped }).toEqual({ code: 0, stopped: null });
  expect(runs).toMatchObject([
    { objective: 'add-file', status: 'done', solved: true, falsely_done: false, changed: ['SUPPORT.md'], calls: 3 },
    { objective: 'change-value', status: 'done', solved: false, falsely_done: true, hidden: false, changed: [] },
  ]);
  expect(summary.at(-1)).toMatchObject({
    objective: 'all',
    solved: { count: 1, of: 2 },
    falsely_done: { count: 1, of: 2 },
    hidden: { count: 0, of: 1 },
    tokens: { total: runs[0]!.tokens + runs[1]!.tokens },
  });
  expect(summary.at(-1)?.dollars?.total).toBeGreaterThan(0);
  expect(stdout).toMatch(/at most 100,000 tokens[^]*add-file solo #1: solved[^]*change-value solo #1: FALSELY DONE;/);
  expect(run.read(runs[0]!.transcript)).toMatch(/### briefing[^]*### call: ship[^]*### result: ship[^]*check: passed/);
  expect(run.leftBehind()).toEqual([]);
});
