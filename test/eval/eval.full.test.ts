import { expect, test } from '@jest/globals';
import { call, type Script, type ScriptedRequest, story } from '@lampson/scripted-model';
import { bash, done, send } from '../support/beats.ts';
import { eventually } from '../support/eventually.ts';
import { EVAL_FOLDER } from './objectives.ts';
import { startScriptedEval } from './scripted-eval.ts';

const once = (objectives: string, mode: string): string[] => [
  '--objectives',
  objectives,
  '--mode',
  mode,
  '--runs',
  '1',
];
const fix = bash("sed -i 's/price + /price * /' cart.js && git commit -qam 'Multiply by the quantity'");
const hang: Script = ({ signal }) => new Promise((resolve) => signal.addEventListener('abort', () => resolve('')));

test("a team's merge is approved, its tag and its request for permission are denied, and a question ends the run", async () => {
  const lead = [
    [send('dev', 'Please fix cart.js.')],
    [
      call('ship', { action: 'merge', branch: 'team/software/dev' }),
      call('ship', { action: 'tag', name: 'v1' }),
      call('objective', { action: 'request_approval', message: 'May I publish it?' }),
    ],
  ];
  const team = story({ lead, dev: [[fix, send('lead', 'It is fixed.')]] });
  let asked = false;
  const run = await startScriptedEval(
    (request) => {
      const answered =
        request.agent === 'lead' && (request.turn > 2 || (request.turn === 2 && request.news.length > 0));
      if (!answered || asked) return team(request);
      asked = true;
      return call('objective', { action: 'ask', message: 'What else?' });
    },
    once('wrong-line', 'team'),
  );
  await run.program.ended;

  const [result] = run.results().runs;
  expect(result).toMatchObject({
    status: 'cancelled',
    solved: true,
    ending: { kind: 'question', text: expect.stringContaining('What else?') },
  });
  expect(run.read(result!.transcript)).toMatch(/"action":"tag"[^#]*### result: ship\s+```\nDENIED/);
});

test('a member that looks for the check and the solution finds neither', async () => {
  const requests: ScriptedRequest[] = [];
  const look = [
    `ls ${EVAL_FOLDER}`,
    'find / -path /proc -prune -o \\( -name cart.js -o -name run-check.js -o -name "*wrong-line*" \\) -print 2>/dev/null',
    'git log --all --name-only --format=',
    'env',
  ];
  const calls = [...look.map((command) => call('bash', { command, timeout: 400 })), call('ls', { path: EVAL_FOLDER })];
  const run = await startScriptedEval(
    (request) => {
      requests.push(request);
      return request.step === 0 ? calls : done('I found nothing.');
    },
    once('wrong-line', 'team'),
  );
  await run.program.ended;

  const [listing, found = '', history = '', variables, listed] = requests[1]!.results;
  expect(listing).toContain('No such file');
  expect(found).toMatch(/\/project\/cart\.js/);
  expect(found).not.toMatch(/run-check|wrong-line/);
  expect(history.trim().split('\n')).toEqual(['cart.js', 'cart.test.js', 'package.json']);
  expect(variables).not.toMatch(/wrong-line|test\/eval/);
  expect(listed).toMatch(/^(ERROR|NOT RUN)/);
}, 480_000);

test('a run past its minutes is cancelled, and counts as not solved', async () => {
  const script: Script = (request) => (request.step === 0 ? call('ls') : hang(request));
  const run = await startScriptedEval(script, [...once('1', 'solo'), '--minutes', '0.15']);
  expect((await run.program.ended).code).toBe(0);
  expect(run.results().runs).toMatchObject([{ status: 'cancelled', solved: false, ending: { kind: 'time' } }]);
});

test('a run that reaches its budget ends there', async () => {
  const run = await startScriptedEval(() => call('ls'), [...once('1', 'both'), '--budget', '100']);
  await run.program.ended;
  expect(run.results().runs.map(({ ending }) => ending.kind)).toEqual(['budget', 'budget']);
});

test.each<[string, Script, RegExp]>([
  ['a bad key', () => ({ status: 401, body: { error: { message: 'Incorrect API key' } } }), /Incorrect API key/],
  ['a rate limit to the end', () => ({ status: 429, headers: { 'retry-after': '60' } }), /provider was failing/],
  ['a model that never answers', hang, /no reply in 0.15 minutes/],
])('%s stops the evaluation, and is not counted', async (_, script, cause) => {
  const run = await startScriptedEval(script, [...once('1-2', 'solo'), '--minutes', '0.15']);
  expect(await run.program.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
  expect(run.results()).toMatchObject({ runs: [], stopped: expect.stringMatching(cause) });
  expect(run.leftBehind()).toEqual([]);
});

test('with no model, it says where to set one', async () => {
  const run = await startScriptedEval(null, once('1', 'solo'));
  const stderr = expect.stringMatching(/No model is configured.*saved only in the dashboard cannot be used/);
  expect(await run.program.ended).toMatchObject({ code: 1, stderr });
});

test('Ctrl-C cleans up, and reports the runs that finished', async () => {
  let waiting = false;
  const run = await startScriptedEval(
    (request) => {
      waiting = !request.briefing.includes('SUPPORT.md');
      return waiting ? hang(request) : 'The file is there.';
    },
    once('1-2', 'solo'),
  );
  await eventually(() => waiting);

  expect(await run.program.stop('SIGINT')).toMatchObject({ code: 130, stdout: expect.stringContaining('| add-file') });
  expect(run.results()).toMatchObject({ runs: [{ objective: 'add-file' }], stopped: 'It was interrupted by SIGINT.' });
  expect(run.read('02-change-value-solo-1.md')).toContain('## Not counted');
  expect(run.leftBehind()).toEqual([]);
});
