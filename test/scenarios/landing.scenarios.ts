import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import type { AccessResponse, Objective } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { bash, commit, done, merge, rest, send } from '../support/beats.ts';
import type { Project } from '../support/project.ts';
import { stage } from './stage.ts';

/** Stands in for `gh` and GitHub: it keeps what it is given, and takes one pull request. */
const GH = `#!/bin/sh
cd "$(dirname "$0")"
if [ "$2" = create ]; then test -e opened && exit 1; { printf '%s\\n' "$@"; cat; } > opened; fi
echo https://github.example.test/acme/shop/pull/7`;

export const programs = mkdtempSync(join(tmpdir(), 'lampson-programs-'));
writeFileSync(join(programs, 'gh'), GH, { mode: 0o755 });
afterAll(() => rmSync(programs, { recursive: true }));

const alone = { ceo: '' };
const landing = (file: string) => [commit(file), merge('ceo')];
const cli = (project: Project, ...args: string[]) => stage.lampson.cli(args, { cwd: project.path });

describe('checks', () => {
  test('a failure on main asks once before anything is spent, and a fix lets the work start', async () => {
    const team = { setup: 'echo built > out', check: 'cat out sign.txt', deliver: 'branch' };
    const { project, run } = await stage.start({ ceo: [[rest]] }, { members: alone, team });
    const paused = await run.until('paused');

    expect(paused).toMatchObject({ spent: 0, question_kind: 'check', checks: [{ passed: false }] });
    const [item, ...others] = await stage.inbox();
    expect([item?.text, others]).toEqual([expect.stringMatching(/failed on .*built\n.*sign.txt: No such file/s), []]);

    await run.reply({ text: 'Try again.' });
    await run.wait(async () => (await stage.inbox()).some(({ id }) => id !== item?.id));
    expect(stage.model.requests).toEqual([]);

    project.write('sign.txt', 'Open\n');
    project.commit('Add the sign');
    await run.reply({});
    expect((await run.until('waiting')).checks).toMatchObject([{ branch: 'lampson/O-1', output: 'built\nOpen' }]);
    expect(stage.briefingsOf('ceo')[0]).toContain('Latest checks: lampson/O-1 passed.');
  });

  test('under a waiver a failure goes to the member, then to the person, and the waiver ends once main passes', async () => {
    const breaking = bash('git rm -q sign.txt && git commit -qm Break');
    const { project, run } = await stage.start(
      { ceo: [[landing('a.txt'), merge('ceo'), landing('sign.txt'), [breaking, merge('ceo'), merge('ceo')], rest]] },
      { members: alone, team: { check: 'cat sign.txt' } },
      { preapprove: true },
    );
    await run.until('paused');
    await run.reply({ approved: true });

    expect((await run.asked()).preview.check).toMatchObject({ passed: false });
    expect(stage.resultsOf('ceo')[1]).toMatch(/^ERROR.*fails on main too.*ship it again/);
    await run.answer('once');
    await run.until('waiting');
    expect([project.read('a.txt'), project.read('sign.txt')]).toEqual(['hello\n', 'hello\n']);
    expect(stage.resultsOf('ceo').slice(6, 8)).toEqual(Array(2).fill(expect.stringMatching(/^ERROR.*ship again\.\n/)));
    expect(await run.approvals()).toHaveLength(2);
  });

  test('two branches that pass alone and fail together do not land, and the result is free to look up', async () => {
    const check = 'date +%N; test $(ls | grep -c port) -lt 2';
    const lookUp = [call('board', { action: 'checks' }), call('board', { action: 'list' })];
    const { project, run } = await stage.start(
      {
        ceo: [[[commit('port-a'), send('cto', 'Yours.'), merge('ceo')], lookUp]],
        cto: [[[commit('port-b'), merge('cto')], merge('cto'), lookUp, send('ceo', 'It fails.', true)]],
      },
      { members: { ceo: '', cto: 'ceo', dev: 'cto' }, team: { check } },
    );
    const both = await run.wait(async () => (await run.approvals()).length === 2 && run.approvals());
    const ceos = both && both.find(({ requester }) => requester === 'ceo');
    expect(both).toMatchObject(Array(2).fill({ preview: { check: { command: check, passed: true } } }));
    await project.api('POST', `approvals/${ceos && ceos.id}`, { decision: 'once' });
    await stage.request('ceo', 1, 1);
    await run.answer('once');
    const [looked, listed] = (await stage.request('cto', 1, 3)).results;

    const [, together, again] = stage.resultsOf('cto');
    expect(together).toMatch(/^ERROR: the team's check.*failed on team\/crew\/cto merged into main/);
    // The check prints the time, so the same output is the same run.
    expect(again).toBe(together);
    expect(looked).toMatch(new RegExp(`^team/crew/cto: .* failed\\n  ${together?.split('\n')[1]}`));
    expect(listed).toContain('Latest checks: team/crew/cto failed, main passed');
    expect([project.read('port-a'), project.read('port-b')]).toEqual(['hello\n', null]);
    expect(await run.ledger('checked')).toHaveLength(4);
  });
});

describe('approval in advance', () => {
  test('three queued objectives all land with nobody present, and each merge is on record', async () => {
    stage.play({ ceo: ['a', 'b', 'c'].map((file) => [landing(file), done()]) });
    const project = await stage.project({ members: alone, team: { check: 'date +%N' } });
    await cli(project, 'objective', 'add', 'First', '--team', 'crew', '--preapprove');
    const [second, third] = [await project.give({ preapprove: true }), await project.give({ preapprove: true })];
    const { checks } = await third.until('done');

    expect(project.git('log', '--first-parent', '--format=%an %s', '-3').split('\n')).toEqual(
      Array(3).fill("Person Merge branch 'team/crew/ceo'"),
    );
    const [approval] = await second.approvals();
    expect(approval).toMatchObject({
      status: 'approved',
      note: expect.stringContaining('in advance'),
      preview: { files: [{ path: 'b' }], diff: expect.stringContaining('+hello'), check: { passed: true } },
    });
    expect(checks.map(({ passed }) => passed)).toEqual([true, true]);
    expect(await stage.inbox()).toEqual([]);
  });

  test('it covers merges alone, also without a check, until it is revoked', async () => {
    const asking = [call('ship', { action: 'tag', name: 'v1' }), bash('cd ../../.. && touch mine')];
    const { project, run } = await stage.start(
      { ceo: [[landing('a'), asking, landing('b')]] },
      { members: alone },
      { preapprove: true },
    );
    expect(await run.answer('deny')).toMatchObject({ kind: 'tag' });
    expect(await run.act('revoke')).toMatchObject({ preapproved: false });
    expect(await run.answer('deny')).toMatchObject({ kind: 'command' });
    expect(await run.asked()).toMatchObject({ kind: 'merge' });
    expect([project.read('a'), project.read('b')]).toEqual(['hello\n', null]);
  });

  test('an objective that an app gives names its key, and the key can neither approve nor undo', async () => {
    stage.play({ ceo: [[rest]] });
    const project = await stage.project({ members: alone });
    const { key } = await stage.api<AccessResponse<'addedKey'>>('POST', '/v1/keys', { name: 'Till' });
    const post = (route: string, body = {}) =>
      project.send<Objective>('POST', route, body, { authorization: `Bearer ${key}` });

    expect((await post('objectives', { text: 'Go.', team: 'crew', preapprove: true })).status).toBe(403);
    const { body } = await post('objectives', { text: 'Go.', team: 'crew' });
    expect(body).toMatchObject({ key: 'Till', preapproved: false });
    expect(body.ledger[1]?.text).toContain('"Till"');
    expect((await post('objectives/1/cancel')).body.result).toBe('The app "Till" cancelled it.');
    expect((await post('objectives/1/undo')).status).toBe(403);
  });
});

describe('pull requests', () => {
  const PROTECTS_MAIN = '#!/bin/sh\ntest "$1" != refs/heads/main || { echo main is protected; exit 1; }\n';

  /** `origin` reads as `url`, and leads to a folder that takes no push to main. */
  async function deliveringTo(url: string, by: 'insteadOf' | 'pushurl') {
    const project = await stage.project({ members: alone, team: { deliver: 'branch' } });
    const remote = join(project.root, 'remote.git');
    project.git('clone', '--quiet', '--bare', '.', remote);
    writeFileSync(join(remote, 'hooks/update'), PROTECTS_MAIN);
    chmodSync(join(remote, 'hooks/update'), 0o755);
    project.git('remote', 'add', 'origin', url);
    project.git('config', ...(by === 'pushurl' ? ['remote.origin.pushurl', remote] : [`url.${remote}.insteadOf`, url]));
    return { project, remote };
  }

  test("the branch arrives at a remote that protects main, with a link, and the person's checkout is untouched", async () => {
    const trespass = bash('cd ../../.. && touch till.txt');
    stage.play({ ceo: [[landing('till.txt'), trespass, bash('git push origin main'), done('The till is ready.')]] });
    const { project, remote } = await deliveringTo(
      'https://me:hunter2@gitlab.example.test/acme/web/shop.git',
      'insteadOf',
    );
    project.write('notes.md', 'mine\n');
    project.commit('Take notes');
    expect(() => project.git('push', 'origin', 'main')).toThrow(/main is protected/);
    project.write('README.md', 'loose\n');
    const checkout = () => [project.git('status', '--porcelain=v2', '--branch', '-uno'), project.read('till.txt')];
    const before = checkout();
    const run = await project.give({ preapprove: true });

    expect(await run.answer('approve')).toMatchObject({
      kind: 'push',
      preview: { branch: 'lampson/O-1', pull_request: { base: 'main', title: 'O-1: Add till.txt' } },
    });
    const objective = await run.until('done');
    const url =
      'https://gitlab.example.test/acme/web/shop/-/merge_requests/new' +
      '?merge_request%5Bsource_branch%5D=lampson%2FO-1&merge_request%5Btarget_branch%5D=main';
    expect(objective).toMatchObject({ pull_request: { url, opened: false }, result: expect.stringContaining(url) });
    expect(JSON.stringify([objective, stage.resultsOf('ceo')])).not.toContain('hunter2');
    expect(project.git('-C', remote, 'show', 'lampson/O-1:till.txt')).toBe('hello');
    expect(checkout()).toEqual(before);
  });

  test('gh gets the words as they are, and a second push finds the first pull request', async () => {
    const push = call('ship', { action: 'push', message: '--web $(touch run)\n\nIt takes `cash`.' });
    stage.play({ ceo: [[landing('a'), push, landing('b'), push, done()]] });
    const { project } = await deliveringTo('git@github.example.test:acme/shop.git', 'pushurl');
    const run = await project.give({ preapprove: true });
    await run.answer('approve');
    await run.answer('approve');
    await run.until('done');

    expect(readFileSync(join(programs, 'opened'), 'utf8').split('\n')).toEqual([
      ...'pr create --repo=github.example.test/acme/shop --base=main --head=lampson/O-1'.split(' '),
      '--title=--web $(touch run)',
      '--body-file=-',
      'It takes `cash`.',
    ]);
    expect(existsSync(join(programs, 'run'))).toBe(false);
    const line = 'Pull request: https://github.example.test/acme/shop/pull/7';
    expect((await run.ledger('pushed')).map(({ text }) => text.endsWith(line))).toEqual([true, true]);
    expect((await cli(project, 'objective', 'show', '1')).stdout).toContain(line);
  });
});
