import { describe, expect, test } from '@jest/globals';
import { call, type Story } from '@lampson/scripted-model';
import { add, claim, commit, done, gate, rest, send, update } from '../support/beats.ts';
import { stage } from './stage.ts';

describe('nobody treads on anybody', () => {
  test('of eight members that claim the same 25 tasks at once, one wins each and the others are told who', async () => {
    const start = gate();
    const racers = Array.from({ length: 8 }, (_, index) => `racer${index}`);
    const ids = Array.from({ length: 25 }, (_, index) => index + 1);
    const script: Story = {
      ceo: [[[...ids.map((id) => add(`Task ${id}`)), ...racers.map((id) => send(id, 'Go.')), rest]]],
    };
    for (const racer of racers) script[racer] = [[start.hold(claim(1)), ...ids.slice(1).map(claim)]];
    const members = { ceo: '', ...Object.fromEntries(racers.map((id) => [id, 'ceo'])) };
    const { run } = await stage.start(script, { members, git: false });
    await Promise.all(racers.map((racer) => stage.request(racer)));
    start.open();
    const { tasks } = await run.idle();

    expect(await run.ledger('task_claimed')).toHaveLength(25);
    for (const { id, owner } of tasks) {
      const told = racers.map((racer) => stage.resultsOf(racer)[id - 1]);
      expect(told).toEqual(
        racers.map((racer) => expect.stringContaining(racer === owner ? '[doing' : `belongs to ${owner}.`)),
      );
    }
  });

  test('no route starts a task whose dependency is unfinished', async () => {
    const { project, run } = await stage.start({
      ceo: [
        [
          [add('First'), add('Second', { owner: 'cto', depends: [1] }), send('cto', 'Try.')],
          [
            update(2, { status: 'doing' }),
            add('Third', { owner: 'cmo', depends: [1], status: 'doing' }),
            update(1, { depends: [2] }),
            rest,
          ],
        ],
      ],
      cto: [
        [
          [
            claim(2),
            ...['doing', 'review', 'done'].map((status) => update(2, { status })),
            update(2, { depends: [], status: 'doing' }),
          ],
        ],
      ],
    });
    const { tasks } = await run.idle();

    expect(stage.resultsOf('cto')).toEqual(Array(5).fill(expect.stringMatching(/^NOT RUN/)));
    expect(stage.resultsOf('ceo').slice(3, 6)).toEqual([
      expect.stringMatching(/^NOT RUN.*#1 First/),
      expect.stringMatching(/^NOT RUN.*#1 First/),
      expect.stringMatching(/^ERROR.*cycle/),
    ]);
    expect(await project.send('PATCH', 'tasks/2', { status: 'doing' })).toMatchObject({ status: 409 });
    expect(tasks).toMatchObject([
      { status: 'todo', depends: [] },
      { status: 'todo', depends: [1] },
    ]);
  });

  test('a boss that moves a task on cannot then take it from an owner who is still at it', async () => {
    const working = gate();
    const detour = [update(1, { status: 'review' }), update(1, { status: 'done' }), update(1, { owner: 'cmo' })];
    const { run } = await stage.start({
      ceo: [
        [add('Till', { owner: 'cto' }), () => stage.request('cto', 1, 1).then(() => [...detour, rest])],
        [update(1, { owner: 'cmo' })],
      ],
      cto: [[claim(1), working.hold('Working.')]],
    });

    expect((await stage.request('ceo', 1, 2)).results[2]).toMatch(/^NOT RUN.*cto is working on #1 right now/);
    working.open();
    await run.idle();
    await run.reply({ text: 'Go on.' });
    await run.until(({ tasks }) => tasks[0]?.owner === 'cmo');
  });

  test('a task in progress is not taken from an owner in mid-turn, except by the person', async () => {
    const working = gate();
    const { project, run } = await stage.start({
      ceo: [
        [
          add('Till', { owner: 'cto' }),
          () =>
            stage
              .request('cto', 1, 1)
              .then(() => [
                update(1, { owner: 'cmo' }),
                update(1, { status: 'blocked' }),
                send('cmo', 'Take it.'),
                rest,
              ]),
        ],
      ],
      cto: [[claim(1), working.hold('Working.')]],
      cmo: [[[claim(1), update(1, { status: 'done' })]]],
    });

    expect((await stage.request('ceo', 1, 2)).results.slice(0, 2)).toEqual(
      Array(2).fill(expect.stringMatching(/^NOT RUN.*cto is working on #1 right now/)),
    );
    expect((await stage.request('cmo', 1, 1)).results).toEqual(Array(2).fill(expect.stringMatching(/^NOT RUN/)));
    expect(await project.api('PATCH', 'tasks/1', { owner: 'dev' })).toMatchObject({ owner: 'dev' });
    working.open();
    expect((await stage.request('dev')).briefing).toContain('person assigned you task #1');
    await run.idle();
  });

  test("each member commits in its own copy, on its own branch, under its own name, and cannot write in a peer's", async () => {
    const { project, run } = await stage.start({
      ceo: [[[send('cto', 'Go.'), send('cmo', 'Go.'), rest]]],
      cto: [[commit('cto.txt')]],
      cmo: [[commit('cmo.txt'), call('write', { path: '../cto/README.md', content: 'Mine now' })]],
    });
    await run.idle();

    expect(project.git('log', '-1', '--format=%an: %s', 'team/crew/cto')).toBe('CTO · cto (Lampson): Add cto.txt');
    expect(project.git('ls-tree', '--name-only', 'team/crew/cmo')).toBe('README.md\ncmo.txt');
    expect(stage.resultsOf('cmo')[1]).toMatch(/^NOT RUN/);
    expect(project.read('.lampson/worktrees/cto/README.md')).toBe('# Shop\n');
    expect(project.git('status', '--porcelain')).toBe('');
  });
});

describe('tasks and objectives', () => {
  test('numbers count on through a project, and a task of an earlier objective is no dependency', async () => {
    const { project, run } = await stage.start({
      ceo: [[[add('Old', { status: 'done' }), done()]], [[add('New', { depends: [1] }), add('New'), rest]]],
    });
    await run.until('done');
    const { tasks } = await (await project.give()).idle();

    expect(stage.resultsOf('ceo')[0]).toMatch(/^ERROR: There is no task #1 in this objective/);
    expect(tasks).toMatchObject([{ id: 2, title: 'New' }]);
  });

  test('the person adds a task, and its owner wakes', async () => {
    const { project, run } = await stage.start({ ceo: [[rest]] });
    await project.api('POST', 'tasks', {
      objective: run.id,
      title: 'Sweep',
      notes: 'Under the till too.',
      owner: 'DEV',
    });

    expect((await stage.request('dev')).briefing).toContain('Under the till too.');
  });
});
