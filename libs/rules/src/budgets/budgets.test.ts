import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { budgetDay, nextMidnight } from './budget-day.ts';
import { type Budget, budgetTokens, dollars, MIN_OUTPUT, reserve } from './reservation.ts';

test('a reservation fits every cap, and a call is kept out only when its smallest form does not fit', async () => {
  const amount = fc.nat(30_000);
  const budget = fc.record<Budget>({
    scope: fc.constant('objective'),
    cap: fc.nat(90_000),
    spent: amount,
    reserved: amount,
  });

  await fc.assert(
    fc.property(
      amount,
      fc.integer({ min: 1, max: 16_000 }),
      fc.array(budget, { maxLength: 3 }),
      (input, output, budgets) => {
        const capped = budgets.filter(({ cap }) => cap > 0);
        const smallest = input + Math.min(output, MIN_OUTPUT);
        const reservation = reserve(input, output, budgets);
        const never = capped.some(({ cap, spent }) => spent + smallest > cap);
        const later = capped.some(({ cap, spent, reserved }) => spent + reserved + smallest > cap);
        expect(reservation.fits).toBe(never ? 'never' : later ? 'later' : 'now');
        if (reservation.fits !== 'now') return;
        const worst = budgetTokens({ input, cached: 0, output: reservation.maxOutput });
        expect(worst).toBe(reservation.tokens);
        expect(worst).toBeGreaterThanOrEqual(smallest);
        expect(reservation.maxOutput).toBeLessThanOrEqual(output);
        for (const { cap, spent, reserved } of capped) expect(spent + reserved + worst).toBeLessThanOrEqual(cap);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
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
