import { describe, expect, test } from '@jest/globals';
import { add, bash, commit, gate, merge, rest, send } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

describe('one process', () => {
  const stage = useStage({ mode: 'one-process' });

  test('after kill -9, a pending approval and turns in flight go on, and nothing is done twice', async () => {
    const { project, run } = await stage.start({
      ceo: [[[add('Till'), send('cmo', 'Go.'), send('cto', 'Go.'), commit('till.txt'), merge('ceo')], rest]],
      cmo: [[[bash('echo ran >> log.txt'), add('Poster')], gate().hold('Never sent.')]],
      cto: [[bash('echo ran >> log.txt; sleep 600')]],
    });
    const { id } = await run.asked();
    const interrupted = await stage.request('cmo', 1, 1);
    await run.wait(() => project.read('.lampson/worktrees/cto/log.txt'));
    await stage.lampson.kill('up');
    stage.play(({ agent, step }) => (agent === 'ceo' && step === 1 ? rest : 'Back again.'));
    await stage.lampson.restart('up');

    expect(await stage.inbox()).toMatchObject([{ id }]);
    await run.answer('once');
    await run.until('waiting');
    const { tasks, turns } = await run.idle();

    expect(stage.requestsOf('cmo').map(({ body }) => body.messages)).toEqual([interrupted.body.messages]);
    expect([tasks.length, turns, (await run.messages()).length]).toEqual([2, 3, 2]);
    expect(project.read('.lampson/worktrees/cmo/log.txt')).toBe('ran\n');
    expect(stage.resultsOf('cto')).toEqual([expect.stringMatching(/^ERROR.*It was not run again/)]);
    expect(project.read('.lampson/worktrees/cto/log.txt')).toBe('ran\n');
    expect(project.git('rev-list', '--count', '--merges', 'main')).toBe('1');
    expect((await run.ledger('spend')).filter(({ text }) => text.includes('interrupted'))).toHaveLength(1);
  });
});
