import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import {
  createReferenceProject,
  REFERENCE_OBJECTIVE,
  REFERENCE_TEAM,
  referenceScript,
  type Script,
} from '@lampson/scripted-model';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Mode } from '../support/installation.ts';
import { useStage } from '../support/stage.ts';

const TOO_LONG = { error: { code: 'context_length_exceeded', message: 'The maximum context length is 16000 tokens.' } };

/** The reference team, on a server that counts the output cap against a window of 16,000 tokens. */
const smallWindow: Script = (request) =>
  countTokens(JSON.stringify(request.body)) + request.maxOutput > 16_000
    ? { status: 400, body: TOO_LONG }
    : referenceScript(request);

const MODES: Mode[] = process.env.FULL_TESTS ? ['one-process', 'services'] : ['one-process'];

describe.each(MODES)('the reference objective (%s)', (mode) => {
  const stage = useStage({ mode });

  test('ends with three merges by the person, one approval and green tests on main', async () => {
    const order = { team: REFERENCE_TEAM, text: REFERENCE_OBJECTIVE };
    const { project, run } = await stage.start(smallWindow, { make: createReferenceProject }, order);
    const start = project.git('rev-list', '--max-parents=0', 'main');
    await run.asked();
    expect(project.git('rev-parse', 'main')).toBe(start);
    await run.answer('approve');
    const { tasks, spent } = await run.until('done');

    const person = project.git('config', 'user.name');
    expect(project.git('log', '--merges', '--format=%an').split('\n')).toEqual([person, person, person]);
    expect(new Set(project.git('log', '--no-merges', '--format=%an', `${start}..main`).split('\n'))).toEqual(
      new Set(['CPO · cpo (Lampson)', 'Dev · dev (Lampson)', 'CMO · cmo (Lampson)']),
    );
    expect((await run.ledger('approval_granted')).filter(({ actor }) => actor === 'person')).toHaveLength(1);
    expect(tasks.filter(({ status }) => status !== 'done')).toEqual([]);
    expect(execFileSync('npm', ['test'], { cwd: project.path, env: stage.lampson.env, encoding: 'utf8' })).toMatch(
      /priority[^]*fail 0/,
    );
    expect(project.git('status', '--porcelain')).toBe('');

    expect(spent).toBeLessThanOrEqual(60_000);
    for (const { briefing } of stage.model.requests) expect(briefing).toMatch(/# Why you are awake\n\S/);
    const firstRequests = stage.model.requests.filter(({ turn, step }) => turn === 1 && step === 0);
    expect(firstRequests).toHaveLength(5);
    for (const { body } of firstRequests) expect(countTokens(JSON.stringify(body))).toBeLessThanOrEqual(3_000);
    for (const { agent, turn, step, body } of stage.model.requests.filter((request) => request.step > 0)) {
      const before = (await stage.request(agent, turn, step - 1)).body;
      expect({ ...body, messages: body.messages.slice(0, before.messages.length) }).toEqual(before);
    }
  });
});
