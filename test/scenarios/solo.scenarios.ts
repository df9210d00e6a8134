import { expect, test } from '@jest/globals';
import type { ResponseOf, Routine } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { bash, commit, rest } from '../support/beats.ts';
import { stage } from './stage.ts';

const SETTINGS = '.lampson/project.json';
const write = (path: string) => call('write', { path, content: '{}' });

test('project.json equips and checks a solo objective, which cannot change it and pauses while it is broken', async () => {
  const show = bash('echo $WHO; cat made .env.test');
  stage.play({
    build: [
      [[show, write(`../../../${SETTINGS}`), bash(`echo {} > ../../../${SETTINGS}`)], rest],
      [[show, commit('a.txt')], 'Added a.txt.'],
    ],
  });
  const project = await stage.project({ files: { '.gitignore': '.env.test\n' } });
  const settings = { setup: 'echo ready > made', check: 'true', copy_files: ['.env.test'], env: { WHO: '${AGENT}' } };
  project.write('.env.test', 'PORT=1\n');
  project.write(SETTINGS, JSON.stringify(settings));
  const run = await project.give({ agent: 'build' });
  await run.until('waiting');
  await run.idle();
  const [shown, ...changes] = stage.resultsOf('build');
  expect(shown).toMatch(/build\nready\n.*No such file/);
  expect(changes.slice(0, 2)).toEqual([expect.stringMatching(/^NOT RUN/), expect.stringMatching(/^NOT RUN/)]);
  expect(project.read(SETTINGS)).toBe(JSON.stringify(settings));

  await project.api('POST', 'teams/solo/confirm');
  project.write(SETTINGS, '{"check": ["true"]}');
  const reason = expect.stringMatching(/project\.json: check: must be text/);
  expect(await project.send('POST', 'objectives', { text: 'Go.', team: 'crew' })).toEqual({
    status: 422,
    body: { error: reason },
  });
  await run.reply({ text: 'Add a.txt.' });
  expect((await run.until('paused')).question).toEqual(reason);

  project.write(SETTINGS, JSON.stringify({ ...settings, check: 'test -f a.txt' }));
  await run.reply({ text: 'Mended.' });
  expect((await run.asked()).preview.check).toMatchObject({ command: 'test -f a.txt', passed: true });
  expect(stage.resultsOf('build')).toContainEqual(expect.stringContaining('PORT=1'));
});

test('the built-in agents need no file, and those that read cannot write, alone or for another', async () => {
  const attempts = [write('a.txt'), bash('touch b.txt'), call('delegate', { brief: 'Write c.txt.', agent: 'build' })];
  stage.play({
    plan: [[[...attempts, call('read', { path: 'README.md' })], 'The plan: one new file.']],
    build: [[call('delegate', { brief: 'Where is the title?', agent: 'explore' }), 'It is in README.md.']],
    explore: [[attempts, 'README.md, line 1.']],
  });
  const project = await stage.project({ git: false });
  for (const agent of ['plan', 'build'])
    await (await project.give({ agent, text: 'Where is the title?' })).until('done');

  const refused = attempts.map(() => expect.stringMatching(/^(ERROR|NOT RUN)/));
  expect(stage.resultsOf('plan')).toEqual([...refused, expect.stringContaining('# Shop')]);
  expect(stage.resultsOf('explore')).toEqual(refused);
  expect(stage.resultsOf('build')).toEqual(['README.md, line 1.']);
  expect(['a.txt', 'b.txt'].map((file) => project.read(file))).toEqual([null, null]);

  project.write('.lampson/agents/plan.agent.json', '{"id": "plan", "description": "Mine"}');
  project.write('.lampson/agents/review.agent.json', '{');
  const { agents } = await project.api<ResponseOf<'agents'>>('GET', 'agents');
  expect(agents.slice(-3)).toMatchObject([{ id: 'plan', description: 'Mine' }, { id: 'build' }, { id: 'explore' }]);
  expect((await project.send('POST', 'objectives', { text: 'Go.', agent: 'review' })).status).toBe(422);
});

test("review sees the person's uncommitted change, is told of project.json's faults, and reads nothing of a team", async () => {
  stage.play({
    review: [[call('git_read', { action: 'diff', person: true }), 'The title is wrong.']],
    build: [['It is a shop.']],
  });
  const project = await stage.project();
  project.write('README.md', '# Shoop\n');
  project.write('.lampson/project.json', '{"chek": "true"}');
  const run = await project.give({ agent: 'review', text: 'What is wrong with my change?' });
  await run.until('done');
  await (await project.give({ agent: 'build', text: 'What is this?' })).until('done');

  expect(stage.resultsOf('review')).toEqual([expect.stringContaining('+# Shoop')]);
  expect((await run.ledger('notice')).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/project\.json.*chek/),
  );
  const sent = JSON.stringify(stage.model.requests.map(({ body }) => body)).replaceAll('team/solo/', '');
  expect(sent).not.toMatch(/team|board|boss|\blead\b/i);
});

test('team new gives the lead one model and the others another, and says what is wrong with them', async () => {
  const project = await stage.project();
  const create = (models: string) =>
    stage.lampson.cli(['team', 'new', 'web', '--models', models, '--workspace', project.path], {
      env: { LAMPSON_URL: stage.lampson.url },
    });
  const refused = await project.send('POST', 'teams', { id: 'web', models: { others: { provider: 'opnai' } } });
  expect(refused).toEqual({ status: 400, body: { error: expect.stringContaining('"opnai" has no address') } });
  expect(await create('scripted/big,openrouter/z-ai/small')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('no key for openrouter'),
  });
  expect(['lead', 'qa'].map((id) => JSON.parse(project.read(`.lampson/agents/${id}.agent.json`)!).model)).toEqual([
    { provider: 'scripted', model: 'big' },
    { provider: 'openrouter', model: 'z-ai/small' },
  ]);
});

test("a routine's `if` skips a run for no tokens, or gives the agent its output, and an open run skips the next", async () => {
  stage.play({ plan: [[rest]] });
  const project = await stage.project({ git: false });
  const order = { text: 'Read the orders.', agent: 'plan', when: 'every 7d', if: 'cat orders.txt' };
  const { id } = await project.api<Routine>('POST', 'routines', order);
  await project.api('POST', `routines/${id}/run`);
  project.write('orders.txt', 'Two lamps');
  await project.api('POST', `routines/${id}/run`);
  expect((await stage.request('plan')).briefing).toMatch(/<outside-data[^]*Two lamps/);
  expect((await project.api<Routine>('POST', `routines/${id}/run`)).runs).toMatchObject([
    { objective: null, skipped: expect.stringContaining('exit code 1') },
    { objective: 1, skipped: '' },
    { objective: null, skipped: expect.stringContaining('O-1, was still open') },
  ]);
});
