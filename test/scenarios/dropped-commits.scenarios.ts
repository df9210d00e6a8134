import { expect, test } from '@jest/globals';
import { commit, done, gate, merge } from '../support/beats.ts';
import { stage } from './stage.ts';

async function withSecret() {
  const project = await stage.project({ members: { ceo: '' } });
  project.write('secret.env', 'KEY=1\n');
  project.git('add', 'secret.env');
  project.git('commit', '--message', 'Oops');
  const drop = () => project.git('reset', '--hard', 'HEAD^');
  const everOnMain = () => project.git('log', '--format=', '--name-only', 'main');
  return { project, drop, everOnMain };
}

test('a commit that the person drops while a merge waits is not in the request that follows, nor on main', async () => {
  stage.play({ ceo: [[[commit('a.txt'), merge('ceo')], done()]] });
  const { project, drop, everOnMain } = await withSecret();
  const run = await project.give();
  const first = await run.asked();
  drop();
  const second = await run.wait(async () => (await run.approvals()).find(({ id }) => id !== first.id));
  expect(second.preview.files).toMatchObject([{ path: 'a.txt' }]);
  await run.answer('once');
  await run.until('done');
  expect([project.read('a.txt'), everOnMain().includes('secret.env')]).toEqual(['hello\n', false]);
});

test('nor does it land unasked under approval in advance', async () => {
  const dropped = gate();
  stage.play({ ceo: [[commit('a.txt'), dropped.hold(merge('ceo')), done()]] });
  const { project, drop, everOnMain } = await withSecret();
  const run = await project.give({ preapprove: true });
  await stage.request('ceo', 1, 1);
  drop();
  dropped.open();
  await run.until('done');
  expect([project.read('a.txt'), everOnMain().includes('secret.env')]).toEqual(['hello\n', false]);
});
