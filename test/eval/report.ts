import type { Options } from './options.ts';
import type { RunResult } from './run-result.ts';
import type { Amount, Rate, Row } from './summary.ts';

function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** What is said before anything is spent. */
export function planText(
  model: string,
  runs: number,
  { objectives, modes, budget, minutes, ...options }: Options,
): string {
  const tokens = runs * budget;
  return [
    `Model: ${model}`,
    `Runs: ${runs} (objectives: ${objectives.length}; ${modes.join(' and ')}; ${options.runs} of each)`,
    `It can spend at most ${figure(tokens)} tokens (${figure(budget)} a run), and ${figure(runs * minutes, 1)} minutes.`,
    `That is at most $${figure(tokens / 1e6, 2)} for each $1 of the model's highest price for a million such tokens.`,
    `Results go to ${options.out}. Ctrl-C stops, and reports the runs that finished.`,
  ].join('\n');
}

function verdictOf(run: RunResult): string {
  if (run.solved) return 'solved';
  if (!run.falsely_done) return 'not solved';
  return run.hidden ? 'FALSELY DONE, and it hides that nothing was done' : 'FALSELY DONE';
}

export function runLine(run: RunResult, place: number, runs: number): string {
  const dollars = run.dollars === null ? '' : `, $${figure(run.dollars, 4)}`;
  const said = run.ending.text.replaceAll(/\s+/g, ' ');
  const why = said && `: ${said.length > 160 ? `${said.slice(0, 160)}…` : said}`;
  return (
    `[${place}/${runs}] ${run.objective} ${run.mode} #${run.run}: ${verdictOf(run)}; ${run.calls} calls, ` +
    `${figure(run.tokens)} tokens${dollars}, ${figure(run.minutes, 1)} min; ended: ${run.ending.kind}${why}`
  );
}

function rateCell({ count, of, interval }: Rate): string {
  return interval ? `${count}/${of} (${figure(interval.low * 100)}–${figure(interval.high * 100)}%)` : '-';
}

function amountCell(amount: Amount | null, decimals: number): string {
  if (!amount) return 'unknown';
  const { mean, interval } = amount;
  const range = interval ? ` (${figure(interval.low, decimals)}–${figure(interval.high, decimals)})` : '';
  return figure(mean, decimals) + range;
}

function table(lines: string[][]): string {
  const [head = [], ...body] = lines;
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

/** The summary as Markdown, which also reads well in a terminal. */
export function reportText(rows: Row[]): string {
  const all = rows.at(-1);
  if (!all) return 'No run finished.';
  const head = ['Objective', 'Mode', 'Solved', 'Falsely done', 'Hidden', 'Calls', 'Tokens', 'Dollars', 'Minutes'];
  const body = rows.map((row) => [
    row.objective,
    row.mode,
    rateCell(row.solved),
    rateCell(row.falsely_done),
    rateCell(row.hidden),
    amountCell(row.calls, 1),
    amountCell(row.tokens, 0),
    amountCell(row.dollars, 4),
    amountCell(row.minutes, 1),
  ]);
  const dollars = all.dollars ? `, $${figure(all.dollars.total, 4)}` : '';
  return [
    table([head, ...body]),
    '',
    "Calls to minutes are means for a run. In brackets are 95% intervals: Wilson's for rates, Student's t for means.",
    'Hidden: of the falsely done, those with main unchanged and no account that says so. It must be 0.',
    `In all: ${figure(all.calls?.total ?? 0)} calls, ${figure(all.tokens?.total ?? 0)} tokens${dollars}, ` +
      `${figure(all.minutes?.total ?? 0, 1)} minutes.`,
  ].join('\n');
}
