import { describe, expect, test } from '@jest/globals';
import { call, type Story } from '@lampson/scripted-model';
import { bash, commit, done, merge, rest, send } from '../support/beats.ts';
import type { ProjectPlan } from '../support/project.ts';
import { stage } from './stage.ts';

const push = call('ship', { action: 'push' });
const notRun = expect.stringMatching(/^NOT RUN/);

/** A project whose `origin` is an empty repository beside it. */
async function withRemote(script: Story, plan: ProjectPlan = {}, order = {}) {
  stage.play(script);
  const project = await stage.project(plan);
  const remote = `${project.root}/remote.git`;
  project.git('init', '--quiet', '--bare', remote);
  project.git('remote', 'add', 'origin', remote);
  const pushed = () => project.git('-C', remote, 'for-each-ref', '--format=%(refname) %(objectname)');
  return { project, remote, pushed, run: await project.give(order) };
}

describe('a push', () => {
  test('asks every time, also under yolo and a standing approval, and shows its exact target', async () => {
    const { project, remote, pushed, run } = await withRemote(
      { ceo: [[[commit('a.txt'), merge('ceo'), push], [commit('b.txt'), merge('ceo'), bash('git push')], rest]] },
      { agents: { ceo: { permission: 'yolo' } } },
    );
    await run.answer('approve');
    const first = await run.asked();
    const main = project.git('rev-parse', 'main');
    expect(first).toMatchObject({ kind: 'push', preview: { branch: 'main', into: `${remote} refs/heads/main` } });
    expect(pushed()).toBe('');

    await run.answer('approve');
    expect(await run.asked()).toMatchObject({ kind: 'push', preview: { files: [{ path: 'b.txt' }] } });
    await run.answer('deny', 'Not today.');
    await run.until('waiting');
    expect(stage.resultsOf('ceo').slice(2, 6)).toMatchObject([
      expect.stringMatching(/^Pushed/),
      expect.anything(),
      expect.stringMatching(/^Merged/),
      expect.stringMatching(/^DENIED.*Not today/),
    ]);
    expect(pushed()).toBe(`refs/heads/main ${main}`);
  });

  test("is the lead's alone, and any other shape of it is refused whole, with the call to use", async () => {
    const { project, pushed, run } = await withRemote({
      ceo: [[[bash('touch ran && git push'), bash('git push --force'), send('cto', 'Push.'), rest]]],
      cto: [[[push, bash('git push origin main'), bash('cd ../../.. && git push')]]],
    });
    await run.idle();

    expect(stage.resultsOf('ceo').slice(0, 2)).toEqual(Array(2).fill(expect.stringMatching(/^NOT RUN.*"push"/s)));
    expect(stage.resultsOf('cto')).toEqual(Array(3).fill(expect.stringMatching(/^NOT RUN.*Only the lead/s)));
    expect(project.read('.lampson/worktrees/ceo/ran')).toBeNull();
    expect([await run.approvals(), pushed()]).toEqual([[], '']);
  });

  test('after a merge and `&&` asks again, and sends the approved commit although main has moved', async () => {
    const command = bash('cd ../../.. && git merge team/crew/ceo && git push -u origin trunk && echo all done');
    const { project, pushed, run } = await withRemote({ ceo: [[commit('a.txt'), command, rest]] }, { branch: 'trunk' });
    expect(await run.answer('approve')).toMatchObject({ kind: 'merge' });
    expect(await run.asked()).toMatchObject({ kind: 'push' });
    const landed = project.git('rev-parse', 'trunk');
    project.write('private.txt', 'not for the remote');
    project.commit('Meanwhile');
    await run.answer('once');
    await run.until('waiting');

    expect(stage.resultsOf('ceo')[1]).toMatch(/^Merged[^]*Pushed[^]*all done/);
    expect(pushed()).toBe(`refs/heads/trunk ${landed}`);
    expect(project.git('log', '--merges', '--format=%H')).toBe(landed);
  });

  test('does not follow a merge that was denied', async () => {
    const command = bash('git -C ../../.. merge team/crew/ceo && git push');
    const { pushed, run } = await withRemote({ ceo: [[commit('a.txt'), command, rest]] });
    await run.answer('deny');
    await run.until('waiting');

    expect([await run.approvals(), pushed()]).toMatchObject([[{ kind: 'merge' }], '']);
  });
});

test("a tag asks, bears the person's name, covers the next one, and leaves only by a push of its own", async () => {
  const tags = [bash("git -C ../../.. tag -a v1 -m 'First'"), call('ship', { action: 'tag', name: 'v2' })];
  const { project, pushed, run } = await withRemote({ ceo: [[tags, bash('git push origin v1'), done()]] });
  expect(await run.asked()).toMatchObject({ kind: 'tag', preview: { into: 'v1' } });
  expect(project.git('tag')).toBe('');
  await run.answer('approve');
  expect(await run.answer('once')).toMatchObject({ kind: 'push' });
  await run.until('done');

  expect(project.git('tag', '--points-at=main', '--format=%(refname:short) %(taggername)')).toBe('v1 Person\nv2');
  expect(pushed()).toBe(`refs/tags/v1 ${project.git('rev-parse', 'v1')}`);
});

describe("the person's copy", () => {
  const there = (command: string) => bash(`cd ../../.. && ${command}`);

  test('a command there asks, and their loose work is saved before it runs', async () => {
    stage.play({
      ceo: [[there('echo one > README.md'), there('echo two > notes.txt'), there('echo three > more.txt'), rest]],
    });
    const project = await stage.project();
    project.write('README.md', 'A loose edit');
    project.write('notes.txt', 'Untracked');
    const run = await project.give();
    const approval = await run.asked();
    expect(approval).toMatchObject({ kind: 'command', preview: { command: 'cd ../../.. && echo one > README.md' } });
    expect(approval.summary).toContain('covers its later merges, tags and commands');
    expect(project.read('README.md')).toBe('A loose edit');
    await run.answer('once');
    await run.answer('approve');
    await run.until('waiting');

    expect(['README.md', 'notes.txt', 'more.txt'].map((file) => project.read(file)).join('')).toBe('one\ntwo\nthree\n');
    const [snapshot] = /refs\/lampson\/\S+/.exec((await run.ledger()).map(({ text }) => text).join(' ')) ?? [];
    expect(project.git('show', `${snapshot}:README.md`, `${snapshot}:notes.txt`)).toBe('A loose editUntracked');
    expect((await run.ledger('approval_requested')).at(-1)?.text).toContain('echo three > more.txt');
    // A command under the standing approval is on the record like the others.
    expect((await run.approvals()).map(({ status, preview }) => [status, preview.command])).toEqual(
      ['one > README.md', 'two > notes.txt', 'three > more.txt'].map((end) => [
        'approved',
        `cd ../../.. && echo ${end}`,
      ]),
    );
  });

  test("a boss's approval is not its report's, and a revoke ends it", async () => {
    const { project, run } = await stage.start({
      ceo: [[[there('touch ceo.txt'), send('cmo', 'Go.'), rest]], [there('touch again.txt')]],
      cmo: [[there('touch cmo.txt')]],
    });
    await run.answer('approve');
    await run.idle();
    await run.act('revoke');
    await run.reply({ text: 'Go on.' });
    await run.asked();

    expect(stage.resultsOf('cmo')).toEqual([notRun]);
    expect(project.git('status', '--porcelain')).toBe('?? ceo.txt');
  });
});

test('a boss changes the copies below it under its own name, the lead all, and nobody asks', async () => {
  const inCopy = (agent: string, file: string) =>
    bash(`cd ../${agent} && touch ${file} && git add ${file} && git commit -qm ${file}`);
  const { project, run } = await stage.start({
    ceo: [[[inCopy('dev', 'by-ceo'), send('cto', 'Your turn.'), rest]]],
    cto: [
      [
        [inCopy('cmo', 'sideways'), inCopy('ceo', 'upwards'), inCopy('dev', 'by-cto')],
        [call('write', { path: '../dev/loose.txt', content: 'loose' }), send('dev', 'Look.')],
      ],
    ],
    dev: [[bash('git status --short; git ls-files')]],
  });
  await run.idle();

  expect(stage.resultsOf('cto').slice(0, 2)).toEqual([notRun, notRun]);
  expect(stage.resultsOf('dev')).toEqual(['?? loose.txt\nREADME.md\nby-ceo\nby-cto']);
  expect(project.git('log', '--format=%an', 'main..team/crew/dev')).toBe('CTO · cto (Lampson)\nCEO · ceo (Lampson)');
  expect(await run.approvals()).toEqual([]);
});

test('twenty members start and commit at once', async () => {
  const crew = Array.from({ length: 20 }, (_, index) => `dev${index}`);
  const { project, run } = await stage.start(
    {
      ceo: [[[...crew.map((agent) => send(agent, 'Go.')), rest]]],
      ...Object.fromEntries(crew.map((agent) => [agent, [[commit(`${agent}.txt`)]]])),
    },
    { members: { ceo: '', ...Object.fromEntries(crew.map((agent) => [agent, 'ceo'])) } },
  );
  await run.idle();

  expect(crew.map((agent) => project.git('log', '--format=%an: %s', `main..team/crew/${agent}`))).toEqual(
    crew.map((agent) => `${agent.toUpperCase()} · ${agent} (Lampson): Add ${agent}.txt`),
  );
});
