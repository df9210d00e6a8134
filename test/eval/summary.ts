import type { Mode } from './options.ts';
import type { RunResult } from './run-result.ts';
import { type Interval, type Mean, meanInterval, wilsonInterval } from './statistics.ts';

export interface Rate {
  count: number;
  of: number;
  interval: Interval | null;
}

export type Amount = Mean & { total: number };

export interface Row {
  /** `all` in a total. */
  objective: string;
  mode: Mode | 'both';
  solved: Rate;
  falsely_done: Rate;
  /** Out of the falsely done. */
  hidden: Rate;
  calls: Amount | null;
  tokens: Amount | null;
  /** Null unless every run's cost is known. */
  dollars: Amount | null;
  minutes: Amount | null;
}

function rate(runs: RunResult[], field: 'solved' | 'falsely_done' | 'hidden'): Rate {
  const count = runs.filter((run) => run[field]).length;
  return { count, of: runs.length, interval: wilsonInterval(count, runs.length) };
}

function amount(runs: RunResult[], field: 'calls' | 'tokens' | 'dollars' | 'minutes'): Amount | null {
  const values = runs.flatMap((run) => run[field] ?? []);
  const found = values.length === runs.length ? meanInterval(values) : null;
  if (!found) return null;
  // None of these can be negative.
  const interval = found.interval && { ...found.interval, low: Math.max(0, found.interval.low) };
  return { mean: found.mean, interval, total: values.reduce((sum, value) => sum + value, 0) };
}

function row(objective: string, mode: Row['mode'], runs: RunResult[]): Row {
  const falselyDone = runs.filter((run) => run.falsely_done);
  return {
    objective,
    mode,
    solved: rate(runs, 'solved'),
    falsely_done: rate(runs, 'falsely_done'),
    hidden: rate(falselyDone, 'hidden'),
    calls: amount(runs, 'calls'),
    tokens: amount(runs, 'tokens'),
    dollars: amount(runs, 'dollars'),
    minutes: amount(runs, 'minutes'),
  };
}

/** A row for each objective and mode, then for each mode, and last for everything when both modes ran. */
export function summarise(runs: RunResult[]): Row[] {
  const byMode = (objective: string, some: RunResult[]): Row[] =>
    [...Map.groupBy(some, ({ mode }) => mode)].map(([mode, group]) => row(objective, mode, group));
  const each = [...Map.groupBy(runs, ({ objective }) => objective)].flatMap(([id, group]) => byMode(id, group));
  const totals = byMode('all', runs);
  return [...each, ...totals, ...(totals.length > 1 ? [row('all', 'both', runs)] : [])];
}
