import { describe, expect, test } from '@jest/globals';
import type { Bill } from '@lampson/contracts';
import { call, type Script, type ScriptedRequest } from '@lampson/scripted-model';
import { done, gate, rest, send } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

// A model's `concurrency` counts in each worker.
const stage = useStage({ replicas: ['worker-1'] });

const billed = (requests: ScriptedRequest[] = stage.model.requests) =>
  requests.reduce(
    (sum, { usage }) => sum + (usage ? Math.ceil(usage.input - usage.cached * 0.9 + usage.output) : 0),
    0,
  );

/** Never finishes, is never cached, and always writes as much as it is allowed to. */
const greedy = ({ step, maxOutput }: ScriptedRequest, calls = [call('board', { action: 'show', id: step + 1 })]) => ({
  calls,
  usage: { cached: 0, output: maxOutput },
});

describe('budgets are never overshot', () => {
  test('five members that spend all they can, at once, stay under the cap, and a grant resumes them in mid-turn', async () => {
    const spenders = ['a', 'b', 'c', 'd', 'e'];
    const script: Script = (request) =>
      request.agent === 'ceo' && request.step === 0 ? spenders.map((id) => send(id, 'Spend.')) : greedy(request);
    const members = { ceo: '', ...Object.fromEntries(spenders.map((id) => [id, 'ceo'])) };
    const { project, run } = await stage.start(script, { members }, { budget_tokens: 150_000 });
    await run.until('paused');
    const paused = await run.idle();

    expect(paused).toMatchObject({ question_kind: 'budget', spent: billed() });
    expect(paused.spent).toBeLessThanOrEqual(150_000);
    expect(paused.spent).toBeGreaterThan(140_000);
    expect(await stage.inbox()).toMatchObject([{ kind: 'pause' }]);

    await project.tell('a', 'Go on, please.');
    expect(await run.idle()).toMatchObject({ status: 'paused', spent: paused.spent });

    await run.reply({ add_tokens: 60_000 });
    await run.until(({ status, spent }) => status === 'paused' && spent > 150_000);
    expect(await run.idle()).toMatchObject({ budget_tokens: 210_000, spent: billed(), turns: 6 });
    expect(billed()).toBeLessThanOrEqual(210_000);
  });

  test('the output cap shrinks to fit, and a call that cannot fit is not made', async () => {
    const { project, run } = await stage.start({ ceo: [[rest]] }, {}, { budget_tokens: 2_000 });
    expect(await run.until('paused')).toMatchObject({ spent: 0, question: expect.stringContaining('0 of 2,000') });
    expect(stage.model.requests).toEqual([]);
    await run.act('cancel');

    await project.give({ budget_tokens: 14_000 });
    const { maxOutput } = await stage.request('ceo');
    expect(maxOutput).toBeGreaterThanOrEqual(1_024);
    expect(maxOutput).toBeLessThan(8_192);
  });

  test('a call that only a call in flight keeps out waits for it, and nothing pauses', async () => {
    const inFlight = gate();
    const { run } = await stage.start(
      { ceo: [[[send('cto', 'Go.'), rest], inFlight.hold('Waiting.')]], cto: [[inFlight.hold('Ready.')]] },
      {},
      { budget_tokens: 15_000 },
    );
    await run.wait(async () => (await run.turns()).some(({ parked_for }) => parked_for === 'reservations'));
    inFlight.open();
    await Promise.all([stage.request('cto'), stage.request('ceo', 1, 1)]);

    expect((await run.idle()).status).toBe('waiting');
    expect(await run.ledger('objective_paused')).toEqual([]);
  });

  test('a daily cap parks that member alone, and a grant resumes it', async () => {
    const members = [{ agent: 'ceo' }, { agent: 'dev', daily_tokens: 25_000 }, { agent: 'cmo' }];
    const script: Script = (request) =>
      request.agent === 'dev'
        ? greedy(request)
        : request.agent === 'ceo' && request.step === 0
          ? send('dev', 'Go.')
          : 'Fine.';
    const { project, run } = await stage.start(script, { team: { members } });
    await run.until(({ question_kind }) => question_kind === 'daily_budget');
    await project.tell('cmo', 'Are you there?');
    const { status, seats } = await run.idle();

    expect(status).toBe('active');
    expect(stage.requestsOf('cmo')).toHaveLength(1);
    expect(seats[1]).toMatchObject({ agent: 'dev', cap: 25_000, today: billed(stage.requestsOf('dev')) });
    expect(seats[1]?.today).toBeLessThanOrEqual(25_000);
    expect(await stage.inbox()).toMatchObject([{ requester: 'dev', text: expect.stringContaining('midnight') }]);

    await run.reply({ approved: true });
    const later = await run.until((objective) => objective.question !== '' && objective.seats[1]!.today > 25_000);
    expect(later.seats[1]?.cap).toBe(50_000);
    expect(later.seats[1]?.today).toBeLessThanOrEqual(50_000);
    expect(await run.turns('dev')).toHaveLength(1);
  });

  test("the installation's daily cap covers every project, and one grant resumes them all", async () => {
    const project = await stage.project();
    project.configure({ daily_tokens: 1 });
    stage.play(() => done());
    const run = await project.give();
    expect((await run.idle()).question).toContain("The installation's daily cap");
    const elsewhere = await (await stage.project()).give();
    expect((await elsewhere.idle()).question).toContain("The installation's daily cap");
    expect(stage.model.requests).toEqual([]);

    await run.reply({ add_tokens: 10_000_000 });
    await run.until('done');
    await elsewhere.until('done');
    expect(await elsewhere.ledger('notice')).toMatchObject([{ text: expect.stringContaining('cap was raised') }]);
    project.configure({});
  });
});

describe('what a call is charged', () => {
  test('cached input counts a tenth, and more than was reserved is recorded as it is', async () => {
    const { run } = await stage.start(
      {
        ceo: [
          [
            { calls: [call('ls')], usage: { input: 1_000, cached: 900, output: 50 } },
            { calls: [done()], usage: { input: 90_000, cached: 0, output: 0 } },
          ],
        ],
      },
      {},
      { budget_tokens: 50_000 },
    );

    expect((await run.until('done')).spent).toBe(100 + 90 + 50 + 90_000);
  });

  test('missing usage is estimated and marked, and an interrupted call is charged its reservation', async () => {
    const { run } = await stage.start({
      ceo: [
        [
          { text: 'I will', drop: true },
          { calls: [done()], usage: null },
        ],
      ],
    });
    const { spent } = await run.until('done');

    const entries = await run.ledger('spend');
    const [interrupted = 0, estimated = 0] = entries.map(({ text }) => Number.parseInt(text.replace(',', '')));
    expect(entries).toMatchObject([
      { text: expect.stringContaining('interrupted') },
      { text: expect.stringContaining('estimated') },
    ]);
    expect(interrupted).toBeGreaterThan(8_192);
    expect(estimated).toBeGreaterThan(1_000);
    expect(spent).toBe(interrupted + estimated);
  });

  test("a call that waits for the model's one slot is not made after a pause", async () => {
    const inFlight = gate();
    stage.play({
      ceo: [[[send('cto', 'Go.'), send('cmo', 'Go.')], inFlight.hold('Sent.')]],
      cto: [[inFlight.hold('Read.')]],
      cmo: [[inFlight.hold('Read.')]],
    });
    const project = await stage.project();
    project.configure({ models: { scripted: { concurrency: 1 } } });
    const run = await project.give();
    await run.wait(
      async () => stage.model.requests.length === 2 && (await run.messages()).every(({ status }) => status === 'read'),
    );
    await run.act('pause');
    inFlight.open();
    await run.idle();
    project.configure({});

    expect(stage.model.requests).toHaveLength(2);
  });

  test('a call in flight at a pause finishes and is charged, and no other is made', async () => {
    const inFlight = gate();
    const { run } = await stage.start({ ceo: [[inFlight.hold(send('cto', 'Go.')), done()]] });
    await stage.request('ceo');
    expect(await run.act('pause')).toMatchObject({ status: 'paused', spent: 0 });
    inFlight.open();

    expect((await run.idle()).spent).toBe(billed());
    expect(stage.model.requests).toHaveLength(1);
    await run.reply({});
    await run.until('done');
  });
});

const withModel = async (settings: object, plan = {}) => {
  const project = await stage.project({ git: false, ...plan });
  project.configure({ models: { scripted: settings } });
  return project;
};

describe('reasoning that the output cap does not limit', () => {
  const reasoning: Script = ({ step }) => ({
    calls: [call('board', { action: 'show', id: step + 1 })],
    usage: { cached: 0, output: 40_000 },
  });

  test('is reserved where the settings name it, and the inbox says that this is why a call does not fit', async () => {
    stage.play(reasoning);
    const project = await withModel({ uncapped_reasoning: 40_000 });
    const run = await project.give({ budget_tokens: 25_000 });
    const { question, spent } = await run.until('paused');
    expect(question).toMatch(
      /too little room.*up to 40,000 tokens of reasoning.*or another amount.*uncapped_reasoning/,
    );
    expect([spent, stage.model.requests]).toEqual([0, []]);

    await run.reply({ approved: true });
    const later = await run.until((objective) => objective.status === 'paused' && objective.spent > 0);
    expect(later.spent).toBeLessThanOrEqual(later.budget_tokens);
    await run.act('cancel');

    project.writeTeam({ ceo: '' }, {}, { ceo: { budget_tokens: 30_000 } });
    expect(await (await project.give()).until('paused')).toMatchObject({
      turns: 1,
      question: expect.stringMatching(/30,000 tokens in a turn.*reasoning.*`budget_tokens`/),
    });
    project.configure({});
  });

  test('passes a budget once where nothing names it, and is reserved from then on, until the settings give a figure', async () => {
    const { project, run } = await stage.start(reasoning, { git: false }, { budget_tokens: 25_000 });
    expect((await run.until('paused')).spent).toBe(billed());
    expect(await run.ledger('notice')).toMatchObject([
      { text: expect.stringContaining('reported 40,000 output tokens') },
    ]);
    await run.act('cancel');

    const next = await project.give({ budget_tokens: 25_000 });
    expect(await next.until('paused')).toMatchObject({
      spent: 0,
      question: expect.stringContaining('has reported more'),
    });

    stage.play({ ceo: [[done()]] });
    project.configure({ models: { scripted: { uncapped_reasoning: 1_000 } } });
    await next.reply({});
    await next.until('done');
    project.configure({});
  });
});

describe('a cap in dollars', () => {
  const prices = { input: 10, output: 100 };
  const charged = () =>
    stage.model.requests.reduce((sum, { usage }) => sum + (usage ? usage.input * 10 + usage.output * 100 : 0), 0) / 1e6;

  test('holds for members that spend at once, and goes up by an amount or by the offer', async () => {
    stage.play((request) =>
      request.agent === 'ceo' && request.step === 0
        ? { calls: [send('cto', 'Spend.'), send('cmo', 'Spend.')], usage: { cached: 0 } }
        : greedy(request),
    );
    const project = await withModel({ prices });
    const run = await project.give({ budget_dollars: 2 });
    const pausedWithin = async (cap: number) => {
      await run.until(({ status, budget_dollars }) => status === 'paused' && budget_dollars === cap);
      const paused = await run.idle();
      expect(paused).toMatchObject({
        question_kind: 'budget',
        budget_tokens: 700_000,
        cost: expect.closeTo(charged(), 9),
      });
      expect(paused.cost).toBeLessThanOrEqual(cap);
      expect(paused.cost).toBeGreaterThan(cap - 0.3);
    };
    await pausedWithin(2);
    expect(await stage.inbox()).toMatchObject([{ offer_dollars: 2, text: expect.stringContaining('of $2.00') }]);

    await run.reply({ add_dollars: 0.5 });
    await pausedWithin(2.5);
    await run.reply({ approved: true });
    await pausedWithin(5);
    project.configure({});
  });

  test('keeps a model without a price from being called, and charges an interrupted call its reserved dollars', async () => {
    stage.play({ ceo: [[{ text: 'I will', drop: true }, done()]] });
    const project = await withModel({});
    const run = await project.give({ budget_dollars: 5 });
    expect((await run.until('paused')).question).toMatch(/no price for scripted\/scripted.*config\.json.*"prices"/);
    expect(stage.model.requests).toEqual([]);

    project.configure({ models: { 'scripted/scripted': { prices: { input: 1, cache_write: 100, output: 100 } } } });
    await run.reply({});
    const { cost } = await run.until('done');
    project.configure({});
    const bill = await project.api<Bill>('GET', `objectives/${run.id}/bill`);
    expect(bill).toMatchObject({ budget_dollars: 5, unpriced: 0, cost: expect.closeTo(cost ?? NaN, 9) });
    expect(cost).toBeCloseTo((bill.estimated * 100 + bill.input + bill.output * 100) / 1e6, 9);
  });

  test('refuses bad amounts, dollars for an objective without such a cap, and a key that adds or lifts', async () => {
    const { project, run } = await stage.start({ ceo: [[rest]] }, { git: false });
    const order = { text: 'Go.', team: 'crew' };
    const reply = `objectives/${run.id}/reply`;
    for (const bad of [-1, '5', 1e9, true]) {
      const refusal = { status: 400, body: { error: expect.stringMatching(/_dollars.*number of dollars/) } };
      expect(await project.send('POST', 'objectives', { ...order, budget_dollars: bad })).toMatchObject(refusal);
      expect(await project.send('POST', reply, { add_dollars: bad })).toMatchObject(refusal);
    }
    expect(await project.send('POST', reply, { add_dollars: 1 })).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('no cap in dollars') },
    });

    const { key } = await stage.api<{ key: string }>('POST', '/v1/keys', {});
    const asKey = async (route: string, body: object) =>
      (await project.send('POST', route, body, { authorization: `Bearer ${key}` })).status;
    expect(await asKey(reply, { text: 'More.', add_dollars: 1 })).toBe(403);
    expect(await asKey('objectives', { ...order, budget_dollars: 0 })).toBe(403);
    expect(await asKey(`objectives/${run.id}/retry`, {})).toBe(403);
    expect(await asKey('objectives', { ...order, budget_dollars: 1 })).toBe(201);
  });
});
