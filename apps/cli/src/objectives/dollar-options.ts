import { LIMITS } from '@lampson/contracts';
import { InvalidArgumentError, Option } from 'commander';
import { figure } from '../terminal/text.ts';

export const DOLLARS_HINT = `Give a number of dollars with no sign and no commas, such as 5 or 0.50, up to ${figure(LIMITS.dollars)}.`;

/** Null for anything but digits and a point. A comma would be a decimal point to some and a thousand to others. */
export function readDollars(typed: string): number | null {
  return /^\d*\.?\d+$/.test(typed.trim()) && Number(typed) <= LIMITS.dollars ? Number(typed) : null;
}

export function parseDollars(typed: string): number {
  const dollars = readDollars(typed);
  if (dollars === null) throw new InvalidArgumentError(DOLLARS_HINT);
  return dollars;
}

export function budgetDollarsOption(): Option {
  const description = "a second cap, in dollars, which needs the model's prices; 0 is no such cap";
  return new Option('--budget-dollars <dollars>', description).argParser(parseDollars);
}
