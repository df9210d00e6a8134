import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, test } from '@jest/globals';
import { createReferenceProject, REFERENCE_OBJECTIVE, REFERENCE_TEAM, referenceScript } from '@lampson/scripted-model';
import { Program } from '../support/program.ts';
import { startPrivatePostgres } from '../support/servers.ts';
import { useStage } from '../support/stage.ts';
import { medians, report, timed } from './figures.ts';
import { cpuMs, megabytes, ownPids, postgresPids } from './footprint.ts';

const STARTS = 7;
const IDLE_MS = 30_000;

// Without the suite's cache, Lampson uses its own, as it does for a person.
const stage = useStage({ mode: 'one-process', env: { NODE_COMPILE_CACHE: undefined } });

beforeAll(async () => {
  const order = { team: REFERENCE_TEAM, text: REFERENCE_OBJECTIVE };
  const { run } = await stage.start(referenceScript, { make: createReferenceProject }, order);
  await run.answer('approve');
  await run.until('done');
});

test('idle, after the reference objective', () => reportIdle('Idle after an objective'));

test('from `lampson up` to a healthy answer, with the reference objective in its database', async () => {
  const { lampson } = stage;
  const samples: Record<string, number>[] = [];
  for (let round = 0; round < STARTS; round++) {
    await lampson.process('up').stop();
    const node = await timed(() => new Program(process.execPath, ['-e', ''], { env: lampson.env }).ended);
    const began = performance.now();
    const server = await startPrivatePostgres(join(lampson.home, '.lampson/postgres'));
    const postgres = performance.now() - began;
    await server.close();
    const up = await timed(async () => {
      await lampson.restart('up');
      await stage.api('GET', '/v1/health');
    });
    const cpu = {
      'CPU of Lampson': cpuMs(ownPids(stage.lampson)),
      'CPU of Postgres': cpuMs(postgresPids(stage.lampson)),
    };
    samples.push({ 'with Postgres': up, 'bare node': node, 'Postgres alone': postgres, ...cpu });
  }

  report('Start with existing data, ms', medians(samples));
});

test('idle, after a start', () => reportIdle('Idle after a start'));

/** Postgres' processes share most of their memory, so they are counted by their proportional sets. */
async function reportIdle(what: string) {
  await sleep(IDLE_MS);
  const [ownBefore, postgresBefore] = [cpuMs(ownPids(stage.lampson)), cpuMs(postgresPids(stage.lampson))];
  const elapsed = await timed(() => sleep(IDLE_MS));
  const [own, postgres] = [ownPids(stage.lampson), postgresPids(stage.lampson)];
  const [ownCpu, postgresCpu] = [cpuMs(own) - ownBefore, cpuMs(postgres) - postgresBefore];
  report(`${what}, Lampson`, {
    'resident MB': megabytes(own, 'Rss'),
    'proportional MB': megabytes(own, 'Pss'),
    '% of a core': (100 * ownCpu) / elapsed,
  });
  report(`${what}, its Postgres`, {
    'proportional MB': megabytes(postgres, 'Pss'),
    '% of a core': (100 * postgresCpu) / elapsed,
  });
}
