import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '@lampson/contracts';
import { call, type Script } from '@lampson/scripted-model';
import { gate, send } from '../support/beats.ts';
import { eventually } from '../support/eventually.ts';
import { type Stage, useStage } from '../support/stage.ts';
import { report, timed } from './figures.ts';
import { megabytes, ownPids } from './footprint.ts';

const TEAMS = 10;
const MODEL_MS = 2_000;
/** Members step in waves, so a window of time can fall between two. */
const STEPS_EACH = 3;

/** Gives each of ten teams without git an objective. Its lead wakes all the others, and from then on `script` plays. */
async function putToWork(stage: Stage, members: number, script: Script) {
  const reports = Array.from({ length: members / TEAMS - 1 }, (_, nth) => `m${nth}`);
  expect(reports.length).toBeLessThanOrEqual(LIMITS.callsPerReply);
  stage.play((request) =>
    request.agent === 'ceo' && request.step === 0 ? reports.map((agent) => send(agent, 'Begin.')) : script(request),
  );
  const bosses = Object.fromEntries([['ceo', ''], ...reports.map((agent) => [agent, 'ceo'])]);
  const agents = Object.fromEntries(Object.keys(bosses).map((agent) => [agent, { steps: 1_000 }]));
  const projects = [];
  for (let team = 0; team < TEAMS; team++) projects.push(await stage.project({ git: false, members: bosses, agents }));
  await Promise.all(projects.map((project) => project.give({ budget_tokens: LIMITS.tokens })));
}

describe('in one process', () => {
  const stage = useStage({ mode: 'one-process' });

  test('1,000 members in mid-turn', async () => {
    const before = megabytes(ownPids(stage.lampson), 'Pss');
    const thinking = gate();
    let waiting = 0;
    const ms = await timed(async () => {
      await putToWork(stage, 1_000, () => (waiting++, thinking.hold('Done.')()));
      await eventually(() => waiting === 1_000);
    });
    const after = megabytes(ownPids(stage.lampson), 'Pss');
    const health = await timed(() => stage.api('GET', '/v1/health'));

    expect(stage.model.requests.filter(({ signal }) => signal.aborted)).toEqual([]);
    report('1,000 members in mid-turn', {
      'seconds until all are': ms / 1000,
      MB: after,
      'MB a member': (after - before) / 1_000,
      'health ms': health,
    });
  });
});

describe.each([1, 2, 4])('with %i workers', (workers) => {
  const replicas = Array.from({ length: workers }, (_, nth) => `worker-${nth + 1}` as const);
  const stage = useStage({ mode: 'services', replicas });

  test.each([100, 1_000])('%i members, whose model takes two seconds', async (members) => {
    let begun = 0;
    await putToWork(stage, members, async ({ agent, step }) => {
      if (step === Number(agent === 'ceo')) begun++;
      await sleep(MODEL_MS);
      return call('memory', { action: 'write', name: agent, content: `Step ${step}` });
    });
    await eventually(() => begun >= members);
    const { requests } = stage.model;
    const from = requests.length;
    const ms = await timed(async () => {
      for (let step = 1; step <= STEPS_EACH; step++) await eventually(() => requests.length >= from + step * members);
    });
    const perSecond = (requests.length - from) / (ms / 1000);

    report(`${members} members on ${workers} workers`, {
      'steps a second': perSecond,
      '% of what the model allows': (100 * perSecond) / (members / (MODEL_MS / 1000)),
    });
  });
});
