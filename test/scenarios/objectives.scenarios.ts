import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { call } from '@lampson/scripted-model';
import { add, bash, claim, commit, done, gate, merge, rest, send, update } from '../support/beats.ts';
import { stage } from './stage.ts';

function isRunning(marker: string) {
  return readdirSync('/proc').some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(marker);
    } catch {
      return false;
    }
  });
}

describe('closing', () => {
  test('done is refused, with the list, while a task is open, a branch is unmerged or a copy is dirty', async () => {
    const { project, run } = await stage.start({
      ceo: [
        [
          [add('Open'), add('Till', { owner: 'dev' })],
          () => stage.request('dev', 1, 1).then(() => done()),
          done('Half done.', 'The till is not ready.'),
        ],
        ['Noted.'],
      ],
      dev: [[[commit('till.txt'), bash('echo loose > loose.txt'), update(2, { status: 'review' })]]],
    });
    const { result, tasks } = await run.until('done');

    const refusal = (await stage.request('ceo', 1, 2)).results[0];
    expect(refusal).toMatch(/^NOT RUN[^]*#1 Open[^]*team\/crew\/dev is not merged[^]*loose\.txt/);
    expect(refusal).not.toContain('#2');
    expect(result).toMatch(/^Half done\.[^]*The till is not ready\.[^]*team\/crew\/dev/);
    expect(tasks.map(({ status }) => status)).toEqual(['todo', 'done']);

    await run.idle();
    stage.play({ ceo: [[rest]] });
    await project.give();
    const archive = /archive\/[\w/.-]*\w/.exec((await stage.request('ceo')).briefing)?.[0];
    expect(project.git('ls-tree', '--name-only', archive!)).toBe('README.md\nloose.txt\ntill.txt');
    expect(project.git('rev-parse', 'team/crew/dev')).toBe(project.git('rev-parse', 'main'));
  });

  test('the lead cannot close over a message from the person that it has not read', async () => {
    const closing = gate();
    const { project, run } = await stage.start({ ceo: [[closing.hold(done()), done('Done, and blue.')]] });
    await stage.request('ceo');
    await project.tell('ceo', 'Make it blue.');
    closing.open();

    expect((await run.until('done')).result).toBe('Done, and blue.');
    expect((await stage.request('ceo', 1, 1)).news).toEqual([expect.stringContaining('Make it blue.')]);
  });

  test('only the lead closes, and a closed objective takes no reply', async () => {
    const { project, run } = await stage.start({
      ceo: [
        [
          send('cto', 'Close it.'),
          () => stage.request('cto', 1, 1).then(() => call('objective', { action: 'fail', message: 'No stock.' })),
        ],
      ],
      cto: [[done()]],
    });

    expect(await run.until('failed')).toMatchObject({ result: 'No stock.' });
    expect(stage.resultsOf('cto')).toEqual([expect.stringMatching(/^NOT RUN.*Only the lead/)]);
    expect(await project.send('POST', 'objectives/O-1/reply', { text: 'Again.' })).toMatchObject({ status: 409 });
  });

  test('a team works on one objective at a time, oldest first', async () => {
    const first = gate();
    const { project, run } = await stage.start({ ceo: [[first.hold(done())], [done()], [done()]] });
    const [, third] = [await project.give({ text: 'Second.' }), await project.give({ text: 'Third.' })];
    expect((await third.read()).status).toBe('queued');
    first.open();
    await third.until('done');

    expect((await run.read()).status).toBe('done');
    expect(stage.briefingsOf('ceo').map((briefing) => briefing.split('\n')[1])).toEqual([
      'Open the shop.',
      'Second.',
      'Third.',
    ]);
  });

  test('cancelling ends commands with their children, hangs up on the model and withdraws approvals', async () => {
    const marker = `987.${process.pid}`;
    const { run } = await stage.start({
      ceo: [[[send('cto', 'Go.'), send('cmo', 'Go.'), commit('a.txt'), merge('ceo')]]],
      cto: [[bash(`setsid sleep ${marker} & sleep ${marker}`)]],
      cmo: [[gate().hold('Never sent.')]],
    });
    await run.asked();
    const thinking = await stage.request('cmo');
    await run.wait(() => isRunning(`sleep\0${marker}`));

    expect((await run.act('cancel')).status).toBe('cancelled');
    await run.wait(() => !isRunning(`sleep\0${marker}`) && thinking.signal.aborted);
    await run.idle();
    expect(await run.approvals()).toMatchObject([{ status: 'withdrawn' }]);
    expect(await stage.inbox()).toEqual([]);
    expect(stage.model.requests).toHaveLength(3);
    expect((await run.ledger('turn_ended')).map(({ actor }) => actor).sort()).toEqual(['ceo', 'cmo', 'cto']);
  });

  test('the parked turn of a member that leaves the team ends on record', async () => {
    const { project, run } = await stage.start({
      ceo: [[[send('cto', 'Go.'), rest]], ['Noted.']],
      cto: [[[commit('a.txt'), merge('cto')]]],
    });
    await run.asked();
    await run.idle();
    project.writeTeam({ ceo: '' });
    await project.tell('ceo', 'You are on your own.');
    await run.wait(async () => (await run.ledger('team_changed')).length);

    expect((await run.ledger('turn_ended')).filter(({ actor }) => actor === 'cto')).toMatchObject([
      { ref: `turn ${(await run.turns('cto'))[0]!.id}`, text: expect.stringMatching(/^closed, after [1-9]/) },
    ]);
  });

  test('deleting a team cancels its objective and loses no work', async () => {
    const { project, run } = await stage.start({ ceo: [[commit('kept.txt'), bash('echo loose > loose.txt'), rest]] });
    await run.idle();
    const { kept_branches } = await project.api<{ kept_branches: string[] }>('DELETE', 'teams/crew');

    expect((await run.read()).status).toBe('cancelled');
    expect(project.git('ls-tree', '--name-only', kept_branches[0]!)).toBe('README.md\nkept.txt\nloose.txt');
    expect(await project.api('GET', 'teams')).toMatchObject({ teams: [] });
  });
});

describe('asking the person', () => {
  test('while the lead waits for permission, the others go on, and only a reply gives it', async () => {
    const ask = call('objective', { action: 'request_approval', message: 'May I send the newsletter?' });
    const { project, run } = await stage.start({
      ceo: [[[call('objective', { action: 'report', message: 'Half way.' }), ask, ask, add('Till', { owner: 'cto' })]]],
      cto: [[claim(1)]],
    });

    expect(await run.idle()).toMatchObject({
      status: 'waiting',
      progress: 'Half way.',
      question_kind: 'approval',
      tasks: [{ status: 'doing' }],
    });
    expect(stage.resultsOf('ceo')[2]).toMatch(/^ERROR.*has not answered/);
    await project.tell('ceo', 'Let me think.');
    expect((await run.idle()).status).toBe('waiting');

    await run.reply({ approved: false, text: 'Not this week.' });
    expect((await stage.request('ceo', 3)).briefing).toMatch(/DENIED.*Not this week\./);
  });

  test("a yes that lifts a pause is not a yes to the lead's request", async () => {
    const { run } = await stage.start({
      ceo: [[call('objective', { action: 'request_approval', message: 'May I buy it?' })]],
    });
    await run.idle();
    await run.act('pause');

    expect(await run.reply({ approved: true })).toMatchObject({ status: 'waiting', question: 'May I buy it?' });
    expect(await run.messages()).toEqual([]);

    await run.act('pause');
    const { id: item } = (await stage.inbox())[1]!;
    await run.reply({ item, approved: true });
    await expect(run.reply({ item, approved: true })).rejects.toThrow(/409.*no open item/);
    expect((await run.read()).question).toBe('May I buy it?');
  });
});

describe('a solo objective', () => {
  test('has every guarantee, and its plain answer is the result once its work has landed', async () => {
    const { project, run } = await stage.start(
      { dev: [[commit('till.txt'), 'The till is ready.']] },
      {},
      { agent: 'dev' },
    );
    expect((await run.asked()).preview.branch).toBe('team/solo/dev');
    expect(project.read('.lampson/worktrees/solo-dev/till.txt')).toBe('hello\n');
    await run.answer('approve');

    expect(await run.until('done')).toMatchObject({ team: '', agent: 'dev', result: 'The till is ready.', turns: 1 });
    expect(stage.model.requests).toHaveLength(2);
    expect(stage.model.requests[0]?.body.tools?.map((tool) => tool.function.name)).not.toContain('send');
    expect(project.read('till.txt')).toBe('hello\n');
  });

  test('waits for the answer to its question, also through a pause', async () => {
    const last = gate();
    const { run } = await stage.start(
      { assistant: [[rest, last.hold('I asked.')], ['Blue it is.']] },
      {},
      { agent: null },
    );
    await stage.request('assistant', 1, 1);
    await run.act('pause');
    last.open();
    await run.idle();
    expect((await run.reply({})).status).toBe('waiting');
    await run.reply({ text: 'Blue.' });

    expect((await run.until('done')).result).toBe('Blue it is.');
  });
});
