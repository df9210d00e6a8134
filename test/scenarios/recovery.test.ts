import { describe, expect, test } from '@jest/globals';
import { add, bash, commit, done, gate, merge, rest, send } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

describe('one process', () => {
  const stage = useStage({ mode: 'one-process' });

  test('after kill -9, a pending approval and a turn in flight both go on, and nothing is done twice', async () => {
    const { project, run } = await stage.start({
      ceo: [[[add('Till'), send('cmo', 'Go.'), commit('till.txt'), merge('ceo')], rest]],
      cmo: [[[bash('echo ran >> log.txt'), add('Poster')], gate().hold('Never sent.')]],
    });
    const { id } = await run.asked();
    const interrupted = await stage.request('cmo', 1, 1);
    await stage.lampson.kill('up');
    stage.play(({ agent, step }) => (agent === 'ceo' && step === 1 ? rest : 'Back again.'));
    await stage.lampson.restart('up');

    expect(await stage.inbox()).toMatchObject([{ id }]);
    await run.answer('once');
    await run.until('waiting');
    const { tasks, turns } = await run.idle();

    expect(stage.requestsOf('cmo').map(({ body }) => body.messages)).toEqual([interrupted.body.messages]);
    expect([tasks.length, turns, (await run.messages()).length]).toEqual([2, 2, 1]);
    expect(project.read('.lampson/worktrees/cmo/log.txt')).toBe('ran\n');
    expect(project.git('rev-list', '--count', '--merges', 'main')).toBe('1');
    expect((await run.ledger('spend')).filter(({ text }) => text.includes('interrupted'))).toHaveLength(1);
  });

  test('a command that a crash cut short is not run again, and the model is told', async () => {
    const { project, run } = await stage.start({ ceo: [[bash('echo ran >> log.txt; sleep 600'), rest]] });
    await run.wait(() => project.read('.lampson/worktrees/ceo/log.txt'));
    await stage.lampson.kill('up');
    await stage.lampson.restart('up');

    expect((await stage.request('ceo', 1, 1)).results[0]).toMatch(/^ERROR.*It was not run again/);
    expect(project.read('.lampson/worktrees/ceo/log.txt')).toBe('ran\n');
  });
});

describe('services', () => {
  const stage = useStage({ mode: 'services' });

  test('a worker that was frozen past its lease writes and runs nothing when it wakes', async () => {
    await stage.lampson.process('worker-2').stop();
    const frozen = gate();
    const { project, run } = await stage.start({
      ceo: [[frozen.hold([add('From the frozen worker'), bash('touch stale.txt')])]],
    });
    await stage.request('ceo');
    const worker = stage.lampson.process('worker-1');
    worker.child.kill('SIGSTOP');
    try {
      frozen.open();
      stage.play({ ceo: [[[add('From the other'), rest]]] });
      await stage.lampson.restart('worker-2');
      await run.until('waiting');
    } finally {
      worker.child.kill('SIGCONT');
    }
    await stage.lampson.restart('worker-1');

    expect(await run.idle()).toMatchObject({ turns: 1, tasks: [{ title: 'From the other' }] });
    expect(project.read('.lampson/worktrees/ceo/stale.txt')).toBeNull();
  });

  test("a killed worker's command runs once, and another worker gets its result", async () => {
    await stage.lampson.process('worker-2').stop();
    const { project, run } = await stage.start({
      ceo: [[bash('echo ran >> log.txt; until [ -e go ]; do sleep 0.1; done; echo finished'), rest]],
    });
    await run.wait(() => project.read('.lampson/worktrees/ceo/log.txt'));
    await stage.lampson.kill('worker-1');
    project.write('.lampson/worktrees/ceo/go', '');
    await stage.lampson.restart('worker-2');

    expect((await stage.request('ceo', 1, 1)).results[0]).toContain('finished');
    expect(project.read('.lampson/worktrees/ceo/log.txt')).toBe('ran\n');
  });

  test('losing all of Redis loses no turn', async () => {
    await stage.lampson.process('worker-1').stop();
    await stage.lampson.process('worker-2').stop();
    const { run } = await stage.start({ ceo: [[done()]] });
    await stage.lampson.redis!.crash();
    await stage.lampson.restart('worker-1');

    expect((await run.until('done')).turns).toBe(1);
  });

  test('a turn waits for a guard that is away, and goes on when it is back', async () => {
    const thinking = gate();
    const { run } = await stage.start({ ceo: [[thinking.hold(bash('echo back')), done()]] });
    await stage.request('ceo');
    await stage.lampson.kill('guard');
    thinking.open();
    await run.wait(async () => (await run.ledger('turn_parked')).length);
    expect((await stage.send('GET', '/v1/health')).status).toBe(503);
    await stage.lampson.restart('guard');

    await run.until('done');
    expect(stage.resultsOf('ceo')).toEqual([expect.stringContaining('back')]);
  });
});
