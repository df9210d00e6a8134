import { afterAll, expect, test } from '@jest/globals';
import type { LedgerVerdict, TurnSteps } from '@lampson/contracts';
import { call, type ScriptedRequest } from '@lampson/scripted-model';
import { add, bash, commit, done, merge, send, update } from '../support/beats.ts';
import type { Project } from '../support/project.ts';
import { releasedCheckout } from '../support/released.ts';
import type { Run } from '../support/run.ts';
import { useStage } from '../support/stage.ts';

const released = releasedCheckout();
const stage = useStage({ mode: 'one-process', checkout: released.path });
afterAll(() => released.remove());

async function upgrade() {
  await stage.lampson.process('up').stop();
  stage.lampson.upgrade();
  await stage.lampson.run('up');
}

async function resultKinds(project: Project, run: Run) {
  const [turn] = await run.turns();
  const { steps } = await project.api<TurnSteps>('GET', `objectives/${run.id}/turns/${turn?.id}`);
  return steps.flatMap(({ calls }) => calls.map(({ result_kind }) => result_kind));
}

function expectToExtend(later: ScriptedRequest, earlier: ScriptedRequest) {
  const sent = ({ body }: ScriptedRequest) => body.messages.map((message) => JSON.stringify(message));
  expect(sent(later).slice(0, earlier.body.messages.length)).toEqual(sent(earlier));
}

test('a home that the released build left with turns parked on approvals opens, and its objectives finish', async () => {
  stage.play({
    ana: [
      [
        [add('The till', { owner: 'ana' }), bash('false'), send('nobody', 'Hello')],
        [commit('till.txt'), update(1, { status: 'review' }), merge('ana')],
        merge('ana'),
        done(),
      ],
    ],
    ben: [[commit('sign.txt'), bash('cd ../../.. && git merge team/crew/ben && echo ran >> log.txt'), done()]],
    eva: [[[commit('shelf.txt'), call('ship', { action: 'merge' })], done()]],
  });
  const start = async (agent: string) => {
    const project = await stage.project({ members: { [agent]: '' }, team: { check: 'test -f README.md' } });
    return { project, run: await project.give() };
  };
  const [merging, commanding, finished] = [await start('ana'), await start('ben'), await start('eva')];
  await merging.run.answer('deny', 'Not yet.');
  await commanding.run.answer('once');
  await finished.run.answer('once');
  await finished.run.until('done');
  const waiting = [await merging.run.asked(), await commanding.run.asked()];
  expect(waiting.map(({ kind }) => kind)).toEqual(['merge', 'command']);
  // Only the released build gives approvals no outcome.
  expect(waiting[0]).not.toHaveProperty('outcome');
  const [inbox, ledger] = [await stage.inbox(), await merging.run.ledger()];

  await upgrade();

  expect(await stage.inbox()).toMatchObject(inbox);
  await merging.run.answer('once');
  await merging.run.until('done');
  expectToExtend(await stage.request('ana', 1, 3), await stage.request('ana', 1, 2));
  expect((await resultKinds(merging.project, merging.run)).join(' ')).toBe('ok error refused ok ok denied ok ok');
  expect((await merging.run.ledger()).slice(0, ledger.length)).toEqual(ledger);
  expect((await merging.run.read()).tasks).toMatchObject([{ status: 'done' }]);
  expect((await merging.run.approvals()).at(-1)?.outcome).toMatchObject({ landed: true });
  expect(merging.project.git('rev-parse', 'main^2')).toBe(waiting[0]?.preview.commits[0]?.sha);

  await commanding.run.answer('once');
  await commanding.run.until('done');
  expectToExtend(await stage.request('ben', 1, 2), await stage.request('ben', 1, 1));
  expect((await stage.request('ben', 1, 2)).results).toEqual([expect.not.stringMatching(/^(ERROR|NOT RUN)/)]);
  expect(commanding.project.read('log.txt')).toBe('ran\n');

  // An undo reads what git-guard wrote down about each merge.
  await finished.project.api('POST', `objectives/${finished.run.id}/undo`);
  expect(finished.project.read('shelf.txt')).toBeNull();

  for (const { project, run } of [merging, commanding, finished]) {
    expect([project.git('rev-list', '--count', '--merges', 'main'), await run.ledger('merged')]).toMatchObject([
      '1',
      [{}],
    ]);
    expect(await run.ledger('commit')).toHaveLength(1);
    expect(await project.api<LedgerVerdict>('GET', 'ledger/verify')).toMatchObject({ ok: true });
    expect(project.git('status', '--porcelain', '--untracked-files=no')).toBe('');
  }
  expect(await stage.inbox()).toEqual([]);
});
