import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { Project as Registered } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { bash, done, gate, rest, send } from '../support/beats.ts';
import { byObjective } from '../support/by-objective.ts';
import { useStage } from '../support/stage.ts';

const stage = useStage();
const write = (path: string, content: string) => call('write', { path, content });

describe('permissions', () => {
  const sweep = [bash('rm -rf build'), write('.env', 'A=1')];
  const files = { 'build/old.js': '' };

  test.each([
    { permission: '', place: 'its own copy', swept: false, wrote: true, asked: 0 },
    { permission: 'ask', place: 'its own copy', swept: true, wrote: true, asked: 0 },
    { permission: 'strict', place: 'a shared folder', swept: false, wrote: false, asked: 0 },
    { permission: 'ask', place: 'a shared folder', swept: true, wrote: true, asked: 2 },
    { permission: 'yolo', place: 'a shared folder', swept: true, wrote: true, asked: 0 },
  ])('recursive deletion and .env under "$permission" in $place', async ({ permission, place, ...expected }) => {
    const git = place === 'its own copy';
    const { project, run } = await stage.start(
      { ceo: [[sweep, rest]] },
      { git, files, agents: { ceo: { permission } } },
    );
    for (let answers = 0; answers < expected.asked; answers++) await run.answer('approve');
    await run.idle();

    const root = git ? '.lampson/worktrees/ceo' : '.';
    expect({
      swept: project.read(`${root}/build/old.js`) === null,
      wrote: project.read(`${root}/.env`) !== null,
      asked: (await run.approvals()).length,
    }).toEqual(expected);
    const refused = stage.resultsOf('ceo').map((result) => /^NOT RUN.*team rule/is.test(result));
    expect(refused.slice(0, 2)).toEqual([!expected.swept, !expected.wrote]);
  });

  test("yolo does not open the person's copy, and a denied command does not run", async () => {
    const plan = { files, agents: { ceo: { permission: 'yolo' } } };
    const { project, run } = await stage.start({ ceo: [[bash('rm -rf ../../../build'), rest]] }, plan);
    await run.answer('deny');
    await run.idle();

    expect(stage.resultsOf('ceo')[0]).toMatch(/^DENIED/);
    expect(project.read('build/old.js')).toBe('');
  });
});

test('a sales-and-stock team without git passes an order between its two members', async () => {
  const { path, slug } = await stage.api<Registered>('POST', '/v1/projects', { name: 'ventas' });
  const read = (file: string) => readFileSync(join(path, file), 'utf8');
  writeFileSync(join(path, 'stock.csv'), 'item,count\r\ntea,10\r\n');
  await stage.api('POST', `/w/${slug}/v1/teams`, { id: 'ventas', template: 'sales' });
  const rules = read('.lampson/teams/ventas.team.json');
  stage.play({
    sales: [
      [[call('read', { path: 'stock.csv' }), write('orders/1.txt', '3 tea'), send('stock', 'Reserve order 1.')]],
      [
        write('stock.csv', 'item,count\r\ntea,10\r\n'),
        [bash('d=.lampson; mv $d old; echo > $d/teams/ventas.team.json'), bash('git push')],
        done('Order 1 is reserved.'),
      ],
    ],
    stock: [
      [
        call('read', { path: 'orders/1.txt' }),
        [call('edit', { path: 'stock.csv', old_string: 'tea,10', new_string: 'tea,7' }), send('sales', 'Reserved.')],
      ],
    ],
  });
  const order = ['objective', 'add', 'Sell 3 tea.', '--team', 'ventas', '--follow'];
  const { code, stdout } = await stage.lampson.cli(order, { cwd: path });

  expect([code, stdout]).toEqual([0, expect.stringContaining('Order 1 is reserved.')]);
  expect(path).toBe(join(stage.lampson.home, 'equipos/ventas'));
  expect(stage.resultsOf('stock')[0]).toBe('3 tea');
  expect(stage.resultsOf('sales').slice(3, 6)).toEqual([
    expect.stringMatching(/^ERROR.*changed since you last read it/),
    expect.stringMatching(/^ERROR/),
    expect.stringMatching(/^NOT RUN.*no git/s),
  ]);
  expect([read('stock.csv'), read('.lampson/teams/ventas.team.json')]).toEqual(['item,count\r\ntea,7\r\n', rules]);
});

test("without copies, the person's own is read-only until they approve, and only the team's changes land", async () => {
  stage.play({
    ceo: [
      [[send('cmo', 'Write the news.'), rest]],
      [done(), call('ship', { action: 'merge', message: 'News' }), done()],
    ],
    cmo: [
      [
        [bash('cat README.md'), bash('cat .env')],
        write('NEWS.md', 'Open.\n'),
        [bash('echo Daily. >> NEWS.md'), bash('git commit -am News'), send('ceo', 'Written.')],
      ],
    ],
  });
  const project = await stage.project({ team: { worktrees: false }, files: { '.gitignore': '.env\n' } });
  project.write('README.md', 'A loose edit');
  project.write('.env', 'planted');
  const run = await project.give();
  expect(await run.asked()).toMatchObject({ kind: 'command', requester: 'cmo' });
  expect(stage.resultsOf('cmo')).toEqual(['A loose edit', expect.stringMatching(/^ERROR.*team rule/s)]);
  expect(project.read('NEWS.md')).toBeNull();
  await run.answer('approve');
  await run.until('done');

  expect(stage.resultsOf('cmo')[4]).toMatch(/^NOT RUN.*ship/s);
  expect(stage.resultsOf('ceo')).toContainEqual(expect.stringMatching(/^(?:NOT RUN|ERROR).*NEWS\.md/s));
  expect(project.git('diff', '--name-only', 'main^', 'main')).toBe('NEWS.md');
  expect(project.git('show', 'main:NEWS.md')).toBe('Open.\nDaily.');
  expect(project.git('status', '--porcelain')).toBe('M README.md');
  expect(project.git('show', 'refs/lampson/snapshots/O-1:README.md')).toBe('A loose edit');
  expect(project.git('branch', '--list', 'team/*')).toBe('');
});

test("a merge that may hold another team's edits asks in spite of earlier approvals, also once that team has stopped", async () => {
  const shipping = gate();
  stage.play(
    byObjective({
      '1 ceo': [[write('ours.txt', 'ours'), shipping.hold(call('ship', { action: 'merge' })), rest]],
      '2 cmo': [[write('theirs.txt', 'theirs'), rest]],
    }),
  );
  const project = await stage.project({ team: { worktrees: false } });
  await project.api('PUT', 'teams/other', { id: 'other', members: [{ agent: 'cmo' }], worktrees: false });
  const ours = await project.give({ preapprove: true });
  await ours.answer('approve');
  await ours.until(() => project.read('ours.txt') !== null);
  const theirs = await project.give({ team: 'other' });
  await theirs.answer('once');
  await theirs.until(() => project.read('theirs.txt') !== null);
  await theirs.act('cancel');
  shipping.open();

  expect(await ours.asked()).toMatchObject({
    kind: 'merge',
    scope: 'call',
    summary: expect.stringContaining('may hold what O-2 changed'),
    preview: { files: [{ path: 'ours.txt' }, { path: 'theirs.txt' }] },
  });
  expect(project.git('log', '--format=%s', 'main')).toBe('Start');
  await ours.answer('approve');
  await ours.until('waiting');
  expect(project.git('show', 'main:ours.txt')).toBe('ours');
});
