import type { Prices, Usage } from '@lampson/contracts';

/** The output cap shrinks this far to fit a budget, and no further: below it a reply is rarely whole. */
export const MIN_OUTPUT = 1_024;

/** Dollars are binary fractions, whose sums round. This much of a cap stays free, so that no rounding passes it. */
const ROUNDING_SHARE = 1e-12;

/** `dollars` is the objective's cap in money. All others count tokens. */
export type BudgetScope = 'objective' | 'dollars' | 'member' | 'installation' | 'turn';

export interface Budget {
  scope: BudgetScope;
  /** 0 is no cap. */
  cap: number;
  spent: number;
  /** By calls in flight. */
  reserved: number;
}

/** Dollars for one token, at the dearest price that can apply to it. */
export interface Rates {
  input: number;
  output: number;
}

/** The most that one call can use. */
export interface WorstCase {
  input: number;
  /** The only part that can shrink. */
  maxOutput: number;
  /** Output that the output cap does not hold back, such as xAI's reasoning. */
  uncapped: number;
  /** Without them, the call fits no cap in dollars. */
  rates?: Rates;
}

export type Reservation =
  /** `cost` is null without rates. */
  | { fits: 'now'; tokens: number; cost: number | null; maxOutput: number }
  /** Only calls in flight are in the way. */
  | { fits: 'later'; budget: Budget }
  /** `needs` is in the budget's own unit. */
  | { fits: 'never'; budget: Budget; needs: number };

/** Whether a call's worst case fits every budget. Of several that are used up, the first given is named. */
export function reserve(worst: WorstCase, budgets: Budget[]): Reservation {
  const capped = budgets.filter(({ cap }) => cap > 0);
  const least = Math.min(worst.maxOutput, MIN_OUTPUT);
  const usedUp = capped.find((budget) => outputWithin(worst, { ...budget, reserved: 0 }) < least);
  if (usedUp) {
    const needs = usedUp.scope === 'dollars' ? (costOf(worst, least) ?? Infinity) : tokensOf(worst, least);
    return { fits: 'never', budget: usedUp, needs };
  }
  const crowded = capped.find((budget) => outputWithin(worst, budget) < least);
  if (crowded) return { fits: 'later', budget: crowded };
  const maxOutput = Math.min(worst.maxOutput, ...capped.map((budget) => outputWithin(worst, budget)));
  return { fits: 'now', tokens: tokensOf(worst, maxOutput), cost: costOf(worst, maxOutput), maxOutput };
}

/** The largest output cap with which the call fits. Negative when the rest of the call is already too much. */
function outputWithin(worst: WorstCase, { scope, cap, spent, reserved }: Budget): number {
  if (scope !== 'dollars') return cap - spent - reserved - tokensOf(worst, 0);
  const left = cap * (1 - ROUNDING_SHARE) - spent - reserved - (costOf(worst, 0) ?? Infinity);
  if (left < 0) return -1;
  return worst.rates?.output ? Math.floor(left / worst.rates.output) : Infinity;
}

function tokensOf({ input, uncapped }: WorstCase, output: number): number {
  return input + uncapped + output;
}

function costOf({ input, uncapped, rates }: WorstCase, output: number): number | null {
  return rates ? input * rates.input + (uncapped + output) * rates.output : null;
}

/** Any of the input may be written to the cache, which some providers price above plain input. */
export function dearestRates({ input, cached_input = 0, cache_write = 0, output }: Prices, factor = 1): Rates {
  return { input: (factor * Math.max(input, cached_input, cache_write)) / 1e6, output: (factor * output) / 1e6 };
}

/** What a call costs a budget, rounded up to a whole token. */
export function budgetTokens({ input, cached, output }: Usage): number {
  const hits = Math.min(cached, input);
  return Math.ceil(input - hits + hits / 10 + output);
}

export function dollars({ input, cached, output, cost }: Usage, prices?: Prices): number | null {
  if (cost !== undefined || !prices) return cost ?? null;
  const hits = Math.min(cached, input);
  return ((input - hits) * prices.input + hits * (prices.cached_input ?? prices.input) + output * prices.output) / 1e6;
}

export function formatTokens(tokens: number): string {
  return tokens.toLocaleString('en-US');
}

/** Cents, and more places where fewer than three digits would show. */
export function formatDollars(amount: number): string {
  const places = amount > 0 && amount < 1 ? Math.min(2 - Math.floor(Math.log10(amount)), 20) : 2;
  return `$${amount.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: places })}`;
}
