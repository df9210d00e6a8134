import type { ModelLimits } from '@lampson/contracts';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { budgetDay, nextMidnight } from './budget-day.ts';
import { NO_OVERRUN, overrunOf, type SizedCall, worstCaseOf } from './overrun.ts';
import { type Budget, budgetTokens, dearestRates, dollars, formatDollars, MIN_OUTPUT, reserve } from './reservation.ts';
import { offerFor } from './shortfall.ts';

const RUNS = { seed: 1, numRuns: 500 };
const amount = fc.nat(30_000);
const outputCap = fc.integer({ min: 1, max: 16_000 });
const price = fc.oneof(
  fc.constant(0),
  fc.nat(100_000).map((thousandths) => thousandths / 1_000),
);
const priceList = fc.record({ input: price, cached_input: price, cache_write: price, output: price });
const share = fc.nat(100).map((percent) => Math.min(percent / 80, 1));

const modelWith = (limits: Partial<ModelLimits>): ModelLimits => ({
  name: 'a/b',
  account: '',
  contextWindow: 128_000,
  maxOutput: 8_192,
  outputCeiling: 8_192,
  uncappedReasoning: 0,
  ...limits,
});
const sizedCall = fc
  .tuple(amount, outputCap, amount, priceList)
  .map(([inputBound, maxOutput, uncappedReasoning, prices]): SizedCall => ({
    model: modelWith({ uncappedReasoning, prices }),
    inputBound,
    maxOutput,
    seen: NO_OVERRUN,
  }));

test('a reservation fits every cap, and a call is kept out only when its smallest form does not fit', async () => {
  const budget = fc.record<Budget>({
    scope: fc.constant('objective'),
    cap: fc.nat(120_000),
    spent: amount,
    reserved: amount,
  });
  const property = fc.property(
    amount,
    outputCap,
    amount,
    fc.array(budget, { maxLength: 3 }),
    (input, maxOutput, uncapped, budgets) => {
      const capped = budgets.filter(({ cap }) => cap > 0);
      const smallest = input + uncapped + Math.min(maxOutput, MIN_OUTPUT);
      const reservation = reserve({ input, maxOutput, uncapped }, budgets);
      const never = capped.some(({ cap, spent }) => spent + smallest > cap);
      const later = capped.some(({ cap, spent, reserved }) => spent + reserved + smallest > cap);
      expect(reservation.fits).toBe(never ? 'never' : later ? 'later' : 'now');
      if (reservation.fits !== 'now') return;
      const worst = budgetTokens({ input, cached: 0, output: reservation.maxOutput + uncapped });
      expect(worst).toBe(reservation.tokens);
      expect(worst).toBeGreaterThanOrEqual(smallest);
      expect(reservation.maxOutput).toBeLessThanOrEqual(maxOutput);
      for (const { cap, spent, reserved } of capped) expect(spent + reserved + worst).toBeLessThanOrEqual(cap);
    },
  );
  await fc.assert(property, RUNS);
});

test('calls that overlap and use all they may never pass a cap in dollars, whatever is cached or written to the cache', async () => {
  const step = fc.record({ call: sizedCall, cached: share, written: share, settles: fc.boolean() });
  const property = fc.property(
    fc.integer({ min: 1, max: 2_000 }),
    fc.array(step, { maxLength: 30 }),
    (cents, steps) => {
      const budget: Budget = { scope: 'dollars', cap: cents / 100, spent: 0, reserved: 0 };
      let total = 0;
      for (const { call, cached, written, settles } of steps) {
        const reservation = reserve(worstCaseOf(call), [budget]);
        if (reservation.fits !== 'now') continue;
        expect(reservation.maxOutput).toBeGreaterThanOrEqual(Math.min(call.maxOutput, MIN_OUTPUT));
        const { input, cached_input, cache_write, output } = call.model.prices!;
        const perInput = cached * cached_input! + (1 - cached) * (written * cache_write! + (1 - written) * input);
        const cost =
          (call.inputBound * perInput + (reservation.maxOutput + call.model.uncappedReasoning) * output) / 1e6;
        total += cost;
        if (settles) budget.spent += cost;
        else budget.reserved += reservation.cost ?? NaN;
      }
      expect(total).toBeLessThanOrEqual(budget.cap);
    },
  );
  await fc.assert(property, RUNS);
});

test('under a cap in dollars the output shrinks to what is left, and a call without prices never fits', () => {
  const rates = dearestRates({ input: 3, cache_write: 5, output: 10 });
  const within = (cap: number): Budget[] => [{ scope: 'dollars', cap, spent: 0, reserved: 0 }];
  const worst = { input: 2_000, maxOutput: 8_192, uncapped: 1_000 };

  expect(reserve({ ...worst, rates }, within(0.040005))).toMatchObject({
    fits: 'now',
    maxOutput: 2_000,
    tokens: 5_000,
  });
  expect(reserve({ ...worst, rates }, within(0.03))).toMatchObject({
    fits: 'never',
    needs: expect.closeTo(0.03024, 9),
  });
  expect(reserve(worst, within(1_000)).fits).toBe('never');
});

test('what the inbox offers lets the call through, also after a cap was passed', async () => {
  const scopes = fc.constantFrom('objective' as const, 'dollars' as const);
  const property = fc.property(sizedCall, scopes, outputCap, fc.nat(90_000), (call, scope, cap, spent) => {
    const unit = scope === 'dollars' ? 10_000 : 1;
    const budget = { scope, cap: cap / unit, spent: spent / unit, reserved: 0 };
    const reservation = reserve(worstCaseOf(call), [budget]);
    if (reservation.fits !== 'never') return;
    const raised = { ...budget, cap: budget.cap + offerFor({ ...reservation, agent: 'dev', call }) };
    expect(reserve(worstCaseOf(call), [raised]).fits).toBe('now');
  });
  await fc.assert(property, RUNS);
});

test('once a call has passed its reservation, the same usage fits the next one, even with the smallest output cap', async () => {
  const property = fc.property(sizedCall, fc.nat(90_000), fc.nat(90_000), fc.nat(30), (call, input, output, tenths) => {
    const cost = ((dollars({ input, cached: 0, output }, call.model.prices) ?? 0) * tenths) / 10;
    const usage = { input, cached: 0, output, cost };
    const seen = overrunOf(call, usage);
    const first = reserve(worstCaseOf(call), []);
    if (first.fits === 'now' && budgetTokens(usage) > first.tokens) expect(seen).not.toBeNull();
    if (!seen) return;

    expect(overrunOf({ ...call, seen }, usage)).toBeNull();
    const maxOutput = seen.output > 0 ? 1 : call.maxOutput;
    const next = reserve(worstCaseOf({ ...call, seen, maxOutput }), []);
    expect(next.fits === 'now' && next.tokens).toBeGreaterThanOrEqual(budgetTokens(usage));
  });
  await fc.assert(property, RUNS);
});

test('a provider that charges more than its known prices has its calls reserved at what it charged', () => {
  const model = modelWith({ prices: { input: 1, output: 10 } });
  const call = { model, inputBound: 1_000, maxOutput: 100, seen: NO_OVERRUN };
  const usage = { input: 1_000, cached: 0, output: 100 };

  expect(overrunOf(call, { ...usage, cost: 0.002 })).toBeNull();
  const seen = overrunOf(call, { ...usage, cost: 0.006 }) ?? NO_OVERRUN;
  expect(reserve(worstCaseOf({ ...call, seen }), [])).toMatchObject({ cost: expect.closeTo(0.006, 9) });
});

test('small sums of dollars keep their digits', () => {
  expect([0, 0.000123, 0.05, 0.1234, 1_234.5].map(formatDollars)).toEqual([
    '$0.00',
    '$0.000123',
    '$0.05',
    '$0.123',
    '$1,234.50',
  ]);
});

test('cached input costs a tenth in tokens, and its own price in money', () => {
  const usage = { input: 1_000_000, cached: 900_000, output: 10_000 };

  expect(budgetTokens(usage)).toBe(200_000);
  expect(dollars(usage, { input: 2, cached_input: 1, output: 10 })).toBeCloseTo(1.2);
  expect(dollars({ ...usage, cost: 3 }, { input: 2, output: 10 })).toBe(3);
  expect(dollars(usage)).toBeNull();
});

test.each([
  ['UTC', '2026-12-31T23:59:59.999Z', '2026-12-31', '2027-01-01T00:00:00.000Z'],
  ['Asia/Kolkata', '2026-06-01T19:00:00Z', '2026-06-02', '2026-06-02T18:30:00.000Z'],
  ['Europe/Madrid', '2026-10-24T22:00:00Z', '2026-10-25', '2026-10-25T23:00:00.000Z'],
  ['America/Santiago', '2025-09-06T12:00:00Z', '2025-09-06', '2025-09-07T04:00:00.000Z'],
])('in %s, %s is in the day %s, which ends at %s', (zone, at, day, midnight) => {
  expect(budgetDay(new Date(at), zone)).toBe(day);
  expect(nextMidnight(new Date(at), zone).toISOString()).toBe(midnight);
});
