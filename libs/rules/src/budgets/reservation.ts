import type { Prices, Usage } from '@lampson/contracts';

/** The output cap shrinks this far to fit a budget, and no further: below it a reply is rarely whole. */
export const MIN_OUTPUT = 1_024;

export type BudgetScope = 'objective' | 'member' | 'installation' | 'turn';

export interface Budget {
  scope: BudgetScope;
  /** 0 is no cap. */
  cap: number;
  spent: number;
  /** By calls in flight. */
  reserved: number;
}

export type Reservation =
  | { fits: 'now'; tokens: number; maxOutput: number }
  /** Only calls in flight are in the way. */
  | { fits: 'later'; budget: Budget }
  | { fits: 'never'; budget: Budget; needs: number };

/** Whether a call's worst case fits every budget. Of several that are used up, the first given is named. */
export function reserve(inputBound: number, maxOutput: number, budgets: Budget[]): Reservation {
  const capped = budgets.filter(({ cap }) => cap > 0);
  const needs = inputBound + Math.min(maxOutput, MIN_OUTPUT);
  const usedUp = capped.find(({ cap, spent }) => spent + needs > cap);
  if (usedUp) return { fits: 'never', budget: usedUp, needs };
  const room = ({ cap, spent, reserved }: Budget): number => cap - spent - reserved;
  const crowded = capped.find((budget) => room(budget) < needs);
  if (crowded) return { fits: 'later', budget: crowded };
  const tokens = Math.min(inputBound + maxOutput, ...capped.map(room));
  return { fits: 'now', tokens, maxOutput: tokens - inputBound };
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
