import { test } from '@jest/globals';
import { add, send } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';
import { CpuMeter } from './cpu-meter.ts';
import { median, percentile, report } from './figures.ts';
import { boardCall, command, leadOf, PAIR, stepTimes, wakeTimes } from './measures.ts';
import { floor, langGraph, pi } from './rivals/rivals.ts';

const ROUNDS = 5;

const stage = useStage({ mode: 'one-process' });

test.each([
  ['a board call', boardCall, { floor, LangGraph: langGraph }, 0],
  ['a command', command, { floor, pi }, 0],
  ['a command, after a model that took 50 ms', command, { floor, pi }, 50],
])('a step with %s', async (name, callOf, rivals, modelMs) => {
  const project = await stage.project(PAIR);
  const times: Record<string, number[]> = {};
  const cpu = new CpuMeter(stage.lampson);
  for (let round = 0; round < ROUNDS; round++) {
    (times.Lampson ??= []).push(...(await cpu.during(() => stepTimes(stage, callOf, leadOf(project), modelMs))));
    for (const [who, rival] of Object.entries(rivals)) {
      if (rival) (times[who] ??= []).push(...(await stepTimes(stage, callOf, () => rival(stage), modelMs)));
    }
  }

  const medians = Object.entries(times).map(([who, samples]) => [who, median(samples)]);
  report(`A step with ${name}, ms`, Object.fromEntries(medians));
  report('  its CPU, ms', cpu.per(times.Lampson!.length));
});

test.each([
  ['A message', (nth: number) => send('dev', `Note ${nth}`)],
  ['An assignment', (nth: number) => add(`Task ${nth}`, { owner: 'dev' })],
])("%s, until the woken member's request", async (name, callOf) => {
  const project = await stage.project(PAIR);
  const times: number[] = [];
  for (let round = 0; round < 3; round++) times.push(...(await wakeTimes(project, callOf)));

  report(`${name}, until the woken member's request, ms`, { median: median(times), p99: percentile(times, 0.99) });
});
