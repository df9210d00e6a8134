import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import type { Answer, ScriptedCall, ScriptedRequest } from '@lampson/scripted-model';
import { add, bash, rest } from '../support/beats.ts';
import type { Project, ProjectPlan } from '../support/project.ts';
import type { Stage } from '../support/stage.ts';

const STEPS = 60;
const WAKES = 50;

/** A lead with one report, and with every budget that a step has to look at. */
export const PAIR: ProjectPlan = {
  members: { ceo: '', dev: 'ceo' },
  team: { budget_daily_tokens: 1_000_000_000 },
  agents: { ceo: { steps: 1_000, budget_tokens: 1_000_000_000 } },
};
const ROOMY = { budget_tokens: 1_000_000_000 };

export const boardCall = (step: number) => add(`Task ${step}`);
export const command = (step: number) => bash(`true ${step}`);

/** For each step of `agent`, the time from the model's reply to its next request. */
export async function stepTimes(
  stage: Stage,
  callOf: (step: number) => ScriptedCall,
  agent: (over: Promise<void>) => Promise<unknown>,
  modelMs = 0,
) {
  const { promise: over, resolve } = Promise.withResolvers<void>();
  stage.play(async ({ step }) => {
    if (modelMs > 0) await sleep(modelMs);
    return step < STEPS ? callOf(step) : (resolve(), 'Done.');
  });
  await agent(over);
  const requests = stage.model.requests.slice(0, STEPS + 1);
  expect(requests.at(-1)?.step).toBe(STEPS);
  expect(requests.flatMap(({ results }) => results).join('\n')).not.toMatch(/ERROR|NOT RUN/i);
  return requests.slice(1).map(({ receivedAt }, before) => receivedAt - requests[before]!.answeredAt!);
}

/** The project's lead as the agent of `stepTimes`. Nothing asks the API while it works. */
export function leadOf(project: Project) {
  return async (over: Promise<void>) => {
    await project.give(ROOMY);
    await over;
    await project.cancelAll();
  };
}

/** For each call of the lead's that wakes its idle report, the time from that reply to the report's first request. */
export async function wakeTimes(project: Project, callOf: (nth: number) => ScriptedCall) {
  const { stage } = project;
  const pairs: { cause: ScriptedRequest; woken: ScriptedRequest }[] = [];
  const { promise: over, resolve } = Promise.withResolvers<void>();
  let cause: ScriptedRequest | undefined;
  let awake = Promise.withResolvers<void>();
  stage.play(async (request): Promise<Answer> => {
    if (request.agent === 'dev') {
      if (request.step === 0) pairs.push({ cause: cause!, woken: request });
      // A new task is progress, which keeps the breaker from pausing the team.
      return request.step === 0 ? add(`Seen ${request.turn}`) : (awake.resolve(), 'Seen.');
    }
    if (cause) await awake.promise;
    if (cause) await run.wait(async () => (await run.turns('dev')).every(({ status }) => status === 'ended'));
    if (pairs.length > WAKES) return (resolve(), rest);
    [cause, awake] = [request, Promise.withResolvers()];
    return callOf(pairs.length);
  });
  const run = await project.give(ROOMY);
  await over;
  await project.cancelAll();
  // The first wake makes the copy.
  return pairs.slice(1).map(({ cause: reply, woken }) => woken.receivedAt - reply.answeredAt!);
}
