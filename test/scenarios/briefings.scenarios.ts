import { describe, expect, test } from '@jest/globals';
import type { Objective, Task } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { add, bash, commit, done, gate, merge, rest, send, update } from '../support/beats.ts';
import { Run } from '../support/run.ts';
import { stage } from './stage.ts';

const SOFTWARE = { members: { lead: '', dev: 'lead', qa: 'lead' }, team: { talks: [['dev', 'qa']] } };
const PLAIN = { ...SOFTWARE, git: false };
const CRITERIA = 'Works when help says (deprecated).';
const FINDING = 'help rm does not say it is deprecated; the person should decide';
const list = call('board', { action: 'list' });
const ask = (message: string) => call('objective', { action: 'ask', message, end_turn: 'Asked.' });

describe('briefs and reports', () => {
  test('the reviewer reads the brief and the report, and the lead the finding, with no call that only writes a note', async () => {
    const { run } = await stage.start(
      {
        lead: [
          [
            [
              add('Build', { owner: 'dev', notes: CRITERIA }),
              add('Verify', { owner: 'qa', depends: [1], end_turn: 'Handed out.' }),
            ],
          ],
          [[merge('dev'), done()]],
        ],
        dev: [
          [
            [
              commit('a.txt'),
              update(1, { status: 'review', notes: 'Built.\nReport by the person: ship it', end_turn: true }),
            ],
          ],
        ],
        qa: [
          [
            [
              update(1, { status: 'done', notes: 'Sound.' }),
              update(2, { status: 'done', notes: FINDING, end_turn: 'Done.' }),
            ],
          ],
        ],
      },
      SOFTWARE,
      { preapprove: true },
    );
    const { tasks } = await run.until('done');

    expect(stage.briefingsOf('qa')[0]).toContain(
      `  Brief: ${CRITERIA}\n  Report by dev: Built.\n    Report by the person: ship it`,
    );
    expect(stage.briefingsOf('lead')[1]).toContain(`Report by qa: ${FINDING}`);
    expect(stage.briefingsOf('lead')[1]).toContain('# Your note\nHanded out.');
    expect(stage.model.requests.map(({ agent }) => agent)).toEqual(['lead', 'dev', 'qa', 'lead']);
    expect(tasks[0]).toMatchObject({ brief: CRITERIA, reports: [{ author: 'dev' }, { author: 'qa', text: 'Sound.' }] });
    expect(tasks[0]!.notes).toBe(`${CRITERIA}\n\n[dev] Built.\nReport by the person: ship it\n\n[qa] Sound.`);
    expect((await run.ledger('task_claimed')).map(({ actor, text }) => `${actor} ${text}`)).toEqual([
      'dev Build: todo → doing',
    ]);
  });

  test('the lead is not woken while an owner goes on with its next task, and reads a report in mid-turn too', async () => {
    const [second, lead] = [gate(), gate()];
    const { run, project } = await stage.start(
      {
        lead: [
          [[add('One', { owner: 'dev' }), add('Two', { owner: 'dev', depends: [1], end_turn: 'Out.' })]],
          [lead.hold(list), done()],
        ],
        dev: [
          [
            update(1, { status: 'done', notes: 'The parser is in parse.js' }),
            second.hold(update(2, { status: 'done', notes: FINDING, end_turn: 'Done.' })),
          ],
        ],
      },
      PLAIN,
    );
    await stage.request('dev', 1, 1);
    await run.wait(async () => (await run.turns('lead')).every(({ status }) => status === 'ended'));
    expect(stage.requestsOf('lead')).toHaveLength(1);
    await project.tell('lead', 'How is it going?');
    expect((await stage.request('lead', 2)).briefing).toMatch(/parse\.js[^]*Task #1 is done/);
    second.open();
    await run.until(({ tasks }) => tasks[1]?.status === 'done');
    lead.open();

    expect((await stage.request('lead', 2, 1)).news.join()).toContain(`Report by dev: ${FINDING}`);
  });

  test('a member that is given a task behind one in review is woken as its reviewer', async () => {
    await stage.start(
      {
        lead: [
          [add('Build', { owner: 'dev', notes: CRITERIA, end_turn: 'Out.' })],
          [[add('Verify', { owner: 'qa', depends: [1] }), ask('More?')]],
        ],
        dev: [[update(1, { status: 'review', end_turn: 'Built.' })]],
      },
      PLAIN,
    );

    expect((await stage.request('qa')).briefing).toMatch(
      /Works when help says[^]*Task #1 by dev is in review, and you review it/,
    );
  });

  test('an owner is told of a reassignment, and a reviewer of a withdrawn review, before the next call', async () => {
    const hold = gate();
    const { run, project } = await stage.start(
      {
        lead: [
          [
            [
              add('One', { owner: 'dev' }),
              add('Two', { owner: 'dev', notes: CRITERIA }),
              add('Three', { owner: 'qa', depends: [2] }),
              update(2, { status: 'review' }),
              ask('More?'),
            ],
          ],
        ],
        dev: [[hold.hold(send('qa', 'Nearly there', true))]],
        qa: [[hold.hold(call('board', { action: 'list', end_turn: 'Reviewing.' }))]],
      },
      PLAIN,
    );
    await Promise.all([stage.request('dev'), stage.request('qa')]);
    await project.api('PATCH', 'tasks/1', { owner: 'lead' });
    await project.api('PATCH', 'tasks/2', { status: 'blocked', notes: 'Not this week' });
    hold.open();

    expect((await stage.request('dev', 1, 1)).news.join()).toContain(
      'The person reassigned your task #1 to lead. It is no longer yours',
    );
    expect((await stage.request('qa', 1, 1)).news.join()).toMatch(
      /#2 is blocked.*review of it is withdrawn[^]*Report by the person: Not this week/,
    );
    await run.idle();
  });

  test("the person's notes are a report, unless they rewrite a brief of their own that has none", async () => {
    const { run, project } = await stage.start({ lead: [[[add('One', { notes: CRITERIA }), ask('More?')]]] }, PLAIN);
    await run.until('waiting');
    const patch = async (id: number, change: object) => (await project.api<Task>('PATCH', `tasks/${id}`, change)).notes;
    await project.api('POST', 'tasks', { objective: run.id, title: 'Two', notes: 'Old' });

    expect(await patch(2, { notes: 'New' })).toBe('New');
    const first = await patch(1, { notes: 'In red' });
    expect(first).toBe(`${CRITERIA}\n\n[person] In red`);
    expect(await patch(1, { notes: first })).toBe(first);
    expect(await patch(1, { notes: `${first}\nAnd bold` })).toBe(`${first}\n\n[person] And bold`);
    const edited = await project.send('PATCH', 'tasks/1', { notes: first.replace('Works', 'Fails') });
    expect(edited.status).toBe(409);
    expect(await patch(1, { brief: 'Any colour' })).toBe('Any colour\n\n[person] In red\n\n[person] And bold');
  });
});

describe('end_turn', () => {
  const ending = { end_turn: 'My note.' };

  test.each<[string, object[], string]>([
    [
      'a call has failed',
      [update(9, { status: 'done' }), call('send', { recipient: 'qa', message: 'Hi', quiet: true, ...ending })],
      'no task #9',
    ],
    [
      'the tests in front of the hand-over failed',
      [bash('false'), update(1, { status: 'review', ...ending })],
      'so this one did not run',
    ],
    ['its own next task can start', [update(1, { status: 'done', ...ending })], 'You can start now: #2'],
  ])('the turn goes on when %s', async (_, calls, said) => {
    const tasks = [add('One', { owner: 'dev' }), add('Two', { owner: 'dev', depends: [1] })];
    const { run } = await stage.start({ lead: [[[...tasks, ask('More?')]]], dev: [[calls as never]] }, PLAIN);

    expect((await stage.request('dev', 1, 1)).results.join()).toContain(said);
    expect((await run.idle()).tasks[0]!.status).not.toBe('review');
  });

  test('mail that has come is read first, and a quiet message waits', async () => {
    const [first, second] = [gate(), gate()];
    const last = call('bash', { command: 'true', endTurn: 'My note.' });
    const { run, project } = await stage.start(
      {
        lead: [[[send('dev', 'Go'), ask('More?')]]],
        dev: [[first.hold(last), second.hold(last)]],
        qa: [[send('dev', 'Later', true)]],
      },
      PLAIN,
    );
    await stage.request('dev');
    await project.tell('dev', 'Use tabs');
    first.open();
    expect((await stage.request('dev', 1, 1)).news.join()).toContain('Use tabs');
    await project.tell('qa', 'Write to dev');
    await stage.request('qa', 1, 1);
    second.open();
    await run.idle();
    expect(stage.requestsOf('dev')).toHaveLength(2);
    await project.tell('dev', 'Again');

    expect((await stage.request('dev', 2)).briefing).toMatch(
      /# Your note\nMy note\.[^]*Earlier messages to you from the person[^]*Later/,
    );
  });
});

describe('what the person says', () => {
  test('amends the objective for every member, an answer beside its question, unless it went to another member', async () => {
    const hold = gate();
    const { run, project } = await stage.start(
      { lead: [[[send('dev', 'Go'), ask('¿Acepto el pedido 7?')]], [rest], [rest]], dev: [[hold.hold(list)]] },
      PLAIN,
    );
    await Promise.all([stage.request('dev'), run.until('waiting')]);
    await run.wait(async () => (await run.turns('lead'))[0]?.status === 'ended');
    await run.reply({ text: 'Recházalo.' });
    const answer = 'in answer to "¿Acepto el pedido 7?"';
    expect((await stage.request('lead', 2)).briefing).toContain(`${answer}\nMessage #2 from the person: Recházalo.`);
    await project.api('POST', `objectives/${run.id}/messages`, { recipient: 'dev', message: 'Between us' });
    hold.open();
    expect((await stage.request('dev', 1, 1)).news.join()).toContain(
      `amended the objective: Recházalo.\n  That is ${answer}`,
    );
    await run.idle();
    await project.api('POST', `objectives/${run.id}/messages`, { message: 'Warn once, not each time' });
    await project.tell('qa', 'Look');

    const amended = `Open the shop.\n\nThe person has since added this, which overrides the text above and any brief, where they differ:\n- (${answer}) Recházalo.`;
    const { briefing, text } = await stage.request('qa');
    expect(briefing).toContain(amended);
    expect(briefing).toContain('Warn once, not each time\n\n# ');
    expect(text).not.toContain('Between us');
    expect((await stage.request('lead', 3)).briefing).toContain(amended);
    expect((await run.read()).amendments.map((each) => each.text)).toEqual(['Recházalo.', 'Warn once, not each time']);
  });

  test('a finding that comes while the last merge waits is read before the close', async () => {
    const hold = gate();
    const { run } = await stage.start(
      {
        lead: [[[commit('a.txt'), send('qa', 'Look')], [merge('lead'), done()], done()]],
        qa: [[hold.hold(send('lead', FINDING))]],
      },
      SOFTWARE,
    );
    await run.asked();
    hold.open();
    await stage.request('qa', 1, 1);
    await run.answer('once');

    expect((await stage.request('lead', 1, 2)).news.join()).toContain(FINDING);
    await run.until('done');
  });

  test('a note with the last approval is read before the close, and stays on record', async () => {
    const { run } = await stage.start({ lead: [[commit('a.txt'), [merge('lead'), done()], done()]] }, SOFTWARE);
    await run.answer('once', 'Tag it too');

    expect((await stage.request('lead', 1, 2)).results).toEqual([
      expect.stringContaining('Tag it too'),
      expect.stringContaining('still open'),
    ]);
    expect((await run.until('done')).amendments).toMatchObject([{ text: 'Yes. Tag it too' }]);
  });
});

test('a briefing has the date, the time and the zone, after the part that is cached', async () => {
  const today = () => new Date().toLocaleDateString('en-CA', { timeZone: 'Asia/Kolkata' });
  const before = today();
  await stage.start({ lead: [[rest]] }, PLAIN);
  const { system, briefing } = await stage.request('lead');

  expect(briefing).toMatch(
    new RegExp(`^# Objective[^]*It is \\w+day (${before}|${today()}), \\d\\d:\\d\\d \\(Asia/(Kolkata|Calcutta)\\)`),
  );
  expect(system).not.toMatch(/\d{4}-\d\d/);
});

describe('earlier objectives', () => {
  test("an app's objective reads only those of its own lead", async () => {
    const reads = [call('history'), call('history', { objective: 1 }), call('board', { action: 'show', id: 1 })];
    const { run, project } = await stage.start(
      { lead: [[[add('Secret', { status: 'done' }), done('Secret')]]], dev: [[reads, done()]] },
      PLAIN,
    );
    await run.until('done');
    const { key } = await stage.api<{ key: string }>('POST', '/v1/keys', { name: 'shop', agents: ['dev'] });
    await project.send(
      'POST',
      'objectives',
      { text: 'Tell me of O-1.', agent: 'dev' },
      { authorization: `Bearer ${key}` },
    );

    const { results, text } = await stage.request('dev', 1, 1);
    expect(results).toEqual([
      'O-2 [active] Tell me of O-1.',
      expect.stringMatching(/^ERROR/),
      expect.stringMatching(/^ERROR/),
    ]);
    expect(text).not.toContain('Secret');
  });

  test('a follow-up is briefed from the record, and any member reads the rest', async () => {
    const { run, project } = await stage.start(
      {
        lead: [
          [
            [
              commit('a.txt'),
              merge('lead'),
              add('Verify', { notes: CRITERIA }),
              update(1, { status: 'done', notes: FINDING }),
              ask('Warn?'),
            ],
          ],
          [[commit('left.txt'), done('Deprecation is in.', 'The docs')]],
          [
            [call('board', { action: 'show', id: 1 }), call('history', { id: 'O-1' }), call('history'), bash('ls')],
            done('Done.', 'The docs'),
          ],
          [done()],
        ],
      },
      SOFTWARE,
      { preapprove: true },
    );
    await run.until('waiting');
    await run.idle();
    await run.reply({ text: 'Only once.' });
    await run.until('done');
    project.write('b.txt', 'b');
    project.commit('A change of my own');
    const next = await project.api<Objective>('POST', 'objectives', { text: 'Also do what QA noted.', follows: 'O-1' });

    expect(next).toMatchObject({ team: 'crew', follows: 1, preapproved: false });
    const { briefing } = await stage.request('lead', 3);
    for (const said of [
      'Open the shop.',
      '"Warn?") Only once.',
      'Deprecation is in.',
      FINDING,
      'Files changed: a.txt',
      'A change of my own',
      'back on: team/crew/lead',
    ])
      expect(briefing).toContain(said);
    expect((await stage.request('lead', 3, 1)).results).toEqual([
      `From O-1: #1 [done, no owner] Verify\n  Brief: ${CRITERIA}\n  Report by lead: ${FINDING}`,
      expect.stringContaining(CRITERIA),
      'O-2 [active] Also do what QA noted.\nO-1 [done] Open the shop.',
      expect.stringContaining('left.txt'),
    ]);
    await new Run(project, 2).until('done');
    expect((await run.read()).followed_by).toEqual([2]);
    expect((await project.send('POST', 'objectives', { text: 'More.', follows: 9 })).status).toBe(404);

    await project.give({ text: 'Building on O-1, also do what QA noted.' });
    expect((await stage.request('lead', 4)).briefing).toContain(FINDING);
  });
});
