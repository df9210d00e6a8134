import { expect, test } from '@jest/globals';
import { meanInterval, studentPercentile, wilsonInterval } from './statistics.ts';

const near = (low: number, high: number): object => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [5, 10, 0.2366, 0.7634],
  [10, 10, 0.7225, 1],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual(near(low, high));
});

test('no trials have no interval, and an impossible count is refused', () => {
  expect(wilsonInterval(0, 0)).toBeNull();
  expect(() => wilsonInterval(3, 2)).toThrow('3 of 2');
});

test.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [4, 2.776],
  [9, 2.262],
  [30, 2.042],
  [1000, 1.962],
])("Student's 97.5th percentile with %i degrees of freedom", (freedom, percentile) => {
  expect(studentPercentile(freedom)).toBeCloseTo(percentile, 3);
});

test('a mean has an interval from two values on', () => {
  expect(meanInterval([1, 2, 3, 4, 5])).toEqual({ mean: 3, interval: near(1.0368, 4.9632) });
  expect(meanInterval([7])).toEqual({ mean: 7, interval: null });
  expect(meanInterval([])).toBeNull();
});
