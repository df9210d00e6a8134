import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import type { Approval, TurnSteps, Why } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { bash, commit, done, gate, merge, rest } from '../support/beats.ts';
import type { Run } from '../support/run.ts';
import { stage } from './stage.ts';

const ALONE = { members: { ceo: '' } };

const heldUp = (run: Run) =>
  run.wait(async () => (await stage.inbox()).find(({ question_kind }) => question_kind === 'ship'));
const outcomes = async (run: Run) => (await run.approvals()).map(({ outcome }) => outcome);

/** The person approves a merge of till.txt just after they have put a file of that name in its way. */
async function approveIntoLooseFile() {
  const { project, run } = await stage.start({ ceo: [[[commit('till.txt'), merge('ceo')], rest]] }, ALONE);
  await run.asked();
  project.write('till.txt', 'mine\n');
  await run.answer('once');
  return { project, run, item: await heldUp(run) };
}

describe('an approved merge that only the person can clear the way for', () => {
  test('is in the inbox, in `why` and on its approval, and a reply lands it', async () => {
    const { project, run, item } = await approveIntoLooseFile();
    expect(item.text).toMatch(/merge of team\/crew\/ceo that you approved is held up.*files of yours: till\.txt/);
    expect(await outcomes(run)).toEqual([{ landed: false, reason: expect.stringContaining('till.txt') }]);
    expect((await project.api<Why>('GET', `objectives/${run.id}/why`)).reasons).toMatchObject([{ blocker: 'ship' }]);

    await run.reply({});
    expect((await heldUp(run)).id).not.toBe(item.id);
    rmSync(join(project.path, 'till.txt'));
    await run.reply({});

    expect((await stage.request('ceo', 1, 1)).results[1]).toMatch(/^Merged team\/crew\/ceo/);
    expect(await outcomes(run)).toEqual([{ landed: true, reason: expect.stringMatching(/^Merged/) }]);
    expect([project.read('till.txt'), (await run.ledger('merged')).length]).toEqual(['hello\n', 1]);
  });

  test('is not tried again by the reply that ends a pause', async () => {
    const { project, run, item } = await approveIntoLooseFile();
    rmSync(join(project.path, 'till.txt'));
    await run.act('pause');
    await run.reply({});

    expect([(await stage.inbox()).map(({ id }) => id), await run.turns()]).toMatchObject([
      [item.id],
      [{ status: 'parked' }],
    ]);
  });

  test('can be given up, which its member is told with the cause', async () => {
    const { project, run, item } = await approveIntoLooseFile();
    rmSync(join(project.path, 'till.txt'));
    await run.reply({ item: item.id, approved: false });

    expect((await stage.request('ceo', 1, 1)).results[1]).toMatch(/^ERROR.*given up[^]*till\.txt/);
    expect(await run.ledger('not_shipped')).toHaveLength(1);
    expect(project.read('till.txt')).toBeNull();
  });

  test('gets its outcome when the objective is cancelled, and does not land afterwards', async () => {
    const { project, run } = await approveIntoLooseFile();
    rmSync(join(project.path, 'till.txt'));
    await run.act('cancel');

    const entry = await run.wait(async () => (await run.ledger('not_shipped'))[0]);
    expect(entry.text).toMatch(/^The merge of team\/crew\/ceo did not happen: .*till\.txt/);
    expect([project.read('till.txt'), await stage.inbox()]).toEqual([null, []]);
  });
});

test('a push that the remote rejects waits in the inbox with what git said, and a reply pushes it', async () => {
  const { project, run } = await stage.start({ ceo: [[call('ship', { action: 'push' }), done()]] }, ALONE);
  project.git('init', '--quiet', '--bare', '../remote.git');
  project.git('remote', 'add', 'origin', '../remote.git');
  project.git('-C', '../remote.git', 'config', 'receive.hideRefs', 'refs/heads');
  await run.answer('approve');
  expect((await heldUp(run)).text).toMatch(/push of refs\/heads\/main[^]*hidden ref/);

  project.git('-C', '../remote.git', 'config', '--unset', 'receive.hideRefs');
  await run.reply({});
  await run.until('done');
  expect(project.git('-C', '../remote.git', 'rev-parse', 'main')).toBe(project.git('rev-parse', 'main'));
});

test('a cancel at any moment after the approval leaves main and the ledger in agreement', async () => {
  for (const afterMs of [0, 30, 90]) {
    const { project, run } = await stage.start({ ceo: [[[commit('till.txt'), merge('ceo')], rest]] }, ALONE);
    await run.answer('once');
    await sleep(afterMs);
    await run.act('cancel');

    const { landed } = await run.wait(async () => (await outcomes(run))[0]);
    expect(await run.ledger(landed ? 'merged' : 'not_shipped')).toHaveLength(1);
    expect(project.read('till.txt')).toBe(landed ? 'hello\n' : null);
    expect(project.git('status', '--porcelain', '--untracked-files=no')).toBe('');
  }
});

test("a named person's decisions bear their name, and their standing approval ends when they are removed", async () => {
  const { token } = await stage.api<{ token: string }>('POST', '/v1/people', { name: 'Ana' });
  const second = gate();
  const { project, run } = await stage.start(
    { ceo: [[[commit('a.txt'), merge('ceo')], second.hold([commit('b.txt'), merge('ceo')])]] },
    ALONE,
  );
  const asAna = (route: string, body?: object) =>
    project.send<Approval>('POST', route, body, { authorization: `Bearer ${token}` });
  await asAna(`approvals/${(await run.asked()).id}`, { decision: 'approve' });
  await stage.request('ceo', 1, 1);
  await asAna(`objectives/${run.id}/pause`);
  await asAna(`objectives/${run.id}/reply`, { add_tokens: 1_000 });
  await stage.api('DELETE', '/v1/people/Ana');
  second.open();

  expect((await run.asked()).preview.files).toMatchObject([{ path: 'b.txt' }]);
  const decisions = (await run.ledger()).filter(
    ({ actor, kind }) => actor === 'person' && kind !== 'objective_created',
  );
  expect(decisions.map(({ kind, text }) => [kind, /by Ana\)?$/.test(text)])).toEqual(
    ['approval_granted', 'objective_paused', 'budget_granted', 'answer'].map((kind) => [kind, true]),
  );
  expect((await run.ledger('approval_revoked'))[0]?.text).toMatch(/^Ana, who gave it, was removed/);
});

test('output that reads like a refusal is not recorded as one', async () => {
  const { project, run } = await stage.start({ ceo: [[[bash('echo "NOT RUN: x"'), bash('false')], rest]] }, ALONE);
  await stage.request('ceo', 1, 1);

  const [turn] = await run.turns();
  const { steps } = await project.api<TurnSteps>('GET', `objectives/${run.id}/turns/${turn?.id}`);
  expect(steps[1]?.calls.map(({ result_kind }) => result_kind)).toEqual(['ok', 'error']);
  expect(await run.ledger('refused')).toEqual([]);
});

test.each([
  ['`git merge`', bash('cd ../../.. && git merge team/solo/dev')],
  ['finishing', done()],
])('with "approve": "ask" on ship, a merge by %s asks despite an approval in advance', async (_, last) => {
  const { project, run } = await stage.start(
    { dev: [[[commit('till.txt'), last]]] },
    { agents: { dev: { tools: ['bash', { name: 'ship', approve: 'ask' }] } } },
    { agent: 'dev', preapprove: true },
  );

  expect(await run.asked()).toMatchObject({ kind: 'merge', scope: 'call' });
  expect(project.read('till.txt')).toBeNull();
});

test('a solo agent whose tools lack ship cannot ask for a merge through git', async () => {
  const { project, run } = await stage.start(
    { dev: [[[commit('till.txt'), bash('cd ../../.. && git merge team/solo/dev')], done('Left.', 'The till.')]] },
    { agents: { dev: { tools: ['bash'] } } },
    { agent: 'dev', preapprove: true },
  );
  await run.until('done');

  expect(stage.resultsOf('dev')[1]).toMatch(/^NOT RUN.*do not have the tool ship/);
  expect([project.read('till.txt'), await run.approvals()]).toEqual([null, []]);
});
