import { describe, expect, test } from '@jest/globals';
import { add, bash, commit, done, gate, merge, rest, send } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

describe('services', () => {
  const stage = useStage({ mode: 'services', replicas: ['worker-1'] });

  test('a worker that is shut down keeps the reply that it waits for, and another takes the next step', async () => {
    const thinking = gate();
    const { run } = await stage.start({ ceo: [[thinking.hold(add('Till')), rest]] });
    await stage.request('ceo');
    const leaving = stage.lampson.process('worker-1');
    const ended = leaving.stop();
    await leaving.printed(/Handing turns over/);
    thinking.open();

    expect((await ended).code).toBe(0);
    expect([await run.turns(), (await run.read()).tasks]).toMatchObject([[{ status: 'queued' }], []]);
    await stage.lampson.restart('worker-1');
    await run.until('waiting');
    expect(await run.idle()).toMatchObject({ turns: 1, tasks: [{ title: 'Till' }] });
    expect(stage.requestsOf('ceo').map(({ step }) => step)).toEqual([0, 1, 2]);
  });

  test('a turn and an undo wait for a guard that is away, and go on when it is back', async () => {
    const landed = await stage.start({ ceo: [[commit('till.txt'), merge('ceo'), done()]] }, {}, { preapprove: true });
    await landed.run.until('done');
    const thinking = gate();
    const { run } = await stage.start({ ceo: [[thinking.hold(bash('echo back')), done()]] });
    await stage.request('ceo');
    await stage.lampson.kill('guard');
    thinking.open();
    await run.wait(async () => (await run.ledger('turn_parked')).length);
    expect((await stage.send('GET', '/v1/health')).status).toBe(503);
    expect(await landed.project.send('POST', 'objectives/1/undo')).toEqual({
      status: 503,
      body: { error: expect.stringContaining('will be carried out') },
    });
    expect(await landed.run.ledger('notice')).toContainEqual(expect.objectContaining({ text: 'Asked to undo it' }));
    await stage.lampson.restart('guard');

    await run.until('done');
    expect(stage.resultsOf('ceo')).toEqual([expect.stringContaining('back')]);
    await landed.run.until(({ undone_at }) => undone_at);
    expect(landed.project.read('till.txt')).toBeNull();
  });

  test('with its worker frozen and Redis wiped, each turn goes on elsewhere, and the woken worker does nothing', async () => {
    const frozen = gate();
    const { project, run } = await stage.start({
      ceo: [[send('cmo', 'Go.'), frozen.hold([add('From the frozen worker'), bash('touch stale.txt')])]],
      cmo: [[bash('echo ran >> log.txt; until [ -e go ]; do sleep 0.1; done; echo finished')]],
    });
    await stage.request('ceo', 1, 1);
    await run.wait(() => project.read('.lampson/worktrees/cmo/log.txt'));
    const worker = stage.lampson.process('worker-1');
    worker.child.kill('SIGSTOP');
    try {
      frozen.open();
      stage.play(({ agent, step }) => (agent === 'ceo' && step === 1 ? [add('From the other'), rest] : 'Back again.'));
      project.write('.lampson/worktrees/cmo/go', '');
      await project.tell('cto', 'The job for this is lost with Redis.');
      await stage.lampson.redis!.crash();
      await stage.lampson.run('worker-2');
      await run.idle();
    } finally {
      worker.child.kill('SIGCONT');
    }
    await worker.stop();

    expect(await run.idle()).toMatchObject({ turns: 3, tasks: [{ title: 'From the other' }] });
    expect(project.read('.lampson/worktrees/ceo/stale.txt')).toBeNull();
    expect(stage.resultsOf('cmo')).toEqual([expect.stringContaining('finished')]);
    expect(project.read('.lampson/worktrees/cmo/log.txt')).toBe('ran\n');
    expect(stage.briefingsOf('cto')).toEqual([expect.stringContaining('lost with Redis')]);
  });
});
