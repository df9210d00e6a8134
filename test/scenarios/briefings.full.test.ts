import { expect, test } from '@jest/globals';
import { LIMITS } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { add, done, send, update } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

const stage = useStage();

/** A briefing that grew with its record would have over 500,000 characters here. */
const BOUND = 70_000;
const plan = { members: { lead: '', dev: 'lead' }, git: false, agents: { lead: { budget_tokens: 100_000_000 } } };
const words = (mark: string) => `${mark} ${'and so on '.repeat(100)}`;

function inReplies<Call>(count: number, make: (number: number) => Call) {
  const size = LIMITS.callsPerReply;
  const calls = Array.from({ length: count }, (_, at) => make(at + 1));
  return Array.from({ length: Math.ceil(count / size) }, (_, at) => calls.slice(at * size, (at + 1) * size));
}

test('a briefing stays bounded with 2,000 tasks and 500 reports, has the latest, and says how to read the rest', async () => {
  const hold = [
    ...inReplies(2_000, (id) => add(`Part ${id}`, { notes: `Brief ${id}` })),
    ...inReplies(500, (nth) => update(1, { notes: words(`finding-${nth}.`) })),
  ];
  const assign = inReplies(2_000, (id) => update(2_001 - id, { owner: 'dev' }));
  const show = (offset: number) => call('board', { action: 'show', id: 1, offset });
  stage.play({
    lead: [
      [
        ...hold,
        send('dev', 'Later', true),
        update(1, { owner: 'dev' }),
        () => stage.request('dev', 1, 1).then(() => assign[0]!),
        ...assign.slice(1),
      ],
    ],
    dev: [[[show(0), show(500_000)]]],
  });
  const project = await stage.project(plan);
  project.configure({ models: { scripted: { context_window: 10_000_000, max_output: 200_000 } } });
  const run = await project.give({ budget_tokens: 0 });
  // All the replies together take longer than one wait allows.
  const leadReaches = async (last: number) => {
    for (let step = 0; step <= last; step++) await stage.request('lead', 1, step);
  };
  await leadReaches(hold.length);
  const { briefing } = await stage.request('dev');

  expect(briefing).toMatch(
    /Brief: Brief 1\n[^]*finding-500\.[^]*earlier reports are left out: board show 1[^]*more; board list/,
  );
  expect((await stage.request('dev', 1, 1)).results).toEqual([
    expect.stringMatching(/finding-1\.[^]*with offset/),
    expect.stringContaining('finding-500.'),
  ]);
  await leadReaches(hold.length + 2 + assign.length);
  await run.until(({ tasks }) => tasks.every(({ owner }) => owner === 'dev'));
  await run.idle();
  for (const request of stage.model.requests)
    expect(request.briefing.length + request.news.join().length).toBeLessThan(BOUND);
}, 600_000);

test('the 50th follow-up has the last few, and says how to read the first', async () => {
  stage.play(({ briefing, step }) => {
    const [, number] = /^# Objective O-(\d+)/.exec(briefing)!;
    return number === '51' && step === 0
      ? call('history', { objective: 1 })
      : done(words(`result-${number}.`).repeat(20));
  });
  const project = await stage.project(plan);
  for (let number = 1; number <= 51; number++) {
    const order = { text: words(`wish-${number}.`), follows: number > 1 ? number - 1 : null };
    await (await project.give(order)).until('done');
  }

  const { briefing, results } = stage.model.requests.at(-1)!;
  expect(briefing).toMatch(/a follow-up of O-47\]: wish-48\.[^]*result-50\.[^]*The history tool gives any earlier/);
  expect(briefing.length).toBeLessThan(BOUND / 2);
  expect(results).toEqual([expect.stringMatching(/wish-1\.[^]*result-1\./)]);
}, 600_000);
