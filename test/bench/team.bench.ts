import { test } from '@jest/globals';
import { createReferenceProject, REFERENCE_OBJECTIVE, REFERENCE_TEAM, referenceScript } from '@lampson/scripted-model';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { add, bash, done } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';
import { median, report, timed } from './figures.ts';

const stage = useStage();

test('the reference objective', async () => {
  const [seconds, spent]: [number[], number[]] = [[], []];
  for (let round = 0; round < 5; round++) {
    stage.play(referenceScript);
    const project = await stage.project({ make: createReferenceProject });
    const ms = await timed(async () => {
      const run = await project.give({ team: REFERENCE_TEAM, text: REFERENCE_OBJECTIVE });
      await run.answer('approve');
      spent.push((await run.until('done')).spent);
    });
    seconds.push(ms / 1000);
  }

  const first = stage.model.requests.filter(({ turn, step }) => turn === 1 && step === 0);
  report('The reference objective', {
    seconds: median(seconds),
    'budget tokens': median(spent),
    'largest first request': Math.max(...first.map(({ body }) => countTokens(JSON.stringify(body)))),
  });
});

test.each([
  ['a board call', (step: number) => add(`Task ${step}`, { status: 'done' })],
  ['a command', (step: number) => bash(`true ${step}`)],
])('a step with %s', async (name, callOf) => {
  const arrivals: number[] = [];
  const { run } = await stage.start(({ step }) => (arrivals.push(performance.now()) <= 60 ? callOf(step) : done()), {
    members: { ceo: '' },
    agents: { ceo: { steps: 100 } },
  });
  await stage.request('ceo', 1, 60);
  await run.until('done');

  report(`A step with ${name}, ms`, { median: median(arrivals.slice(1).map((at, before) => at - arrivals[before]!)) });
});
