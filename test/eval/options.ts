import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { EVAL_FOLDER, type EvalObjective, OBJECTIVES } from './objectives.ts';

export type Mode = 'solo' | 'team';

export interface Options {
  objectives: EvalObjective[];
  modes: Mode[];
  runs: number;
  /** Tokens for one run, in either mode. */
  budget: number;
  minutes: number;
  out: string;
  /** The launcher of the Lampson that is measured. */
  lampson: string;
}

export class UsageError extends Error {}

const CHECKOUT = resolve(EVAL_FOLDER, '../..');
const DEFAULTS = { mode: 'both', runs: '3', budget: '300000', minutes: '15' };

export const HELP = `Usage: npm run eval -- [options]

Puts the configured model through objectives with hidden checks, as one agent and as a team.

  --objectives LIST  names, numbers or ranges, such as 1-3,wrong-line (all)
  --mode MODE        solo, team or both (${DEFAULTS.mode})
  --runs N           runs of each objective in each mode (${DEFAULTS.runs})
  --budget N         tokens for one run, in either mode (${DEFAULTS.budget})
  --minutes N        a run is cancelled after this long (${DEFAULTS.minutes})
  --out FOLDER       a new or empty folder for the results (eval-results/<time> in this checkout)
  --lampson PATH     another checkout, or its lampson command, to measure (this one)
  --list             print the objectives, and run nothing
  --help             print this`;

function pickObjectives(item: string): EvalObjective[] {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
  const [from, to] = [Number(first), Number(last)];
  const picked = OBJECTIVES.filter(({ id, number }) => id === item || (number >= from && number <= to));
  if (picked.length > 0 && (!first || picked.length === to - from + 1)) return picked;
  const names = OBJECTIVES.map(({ id }) => id).join(', ');
  throw new UsageError(`--objectives has "${item}". Use numbers from 1 to ${OBJECTIVES.length}, or these: ${names}.`);
}

function wholeNumber(option: string, typed: string, most: number): number {
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most) return Number(typed);
  throw new UsageError(`--${option} is "${typed}". It must be a whole number from 1 to ${most}.`);
}

function minutesOf(typed: string): number {
  if (/^\d*\.?\d+$/.test(typed) && Number(typed) > 0) return Number(typed);
  throw new UsageError(`--minutes is "${typed}". It must be a number above 0, such as 15 or 0.5.`);
}

function modesOf(typed: string): Mode[] {
  if (typed === 'both') return ['solo', 'team'];
  if (typed === 'solo' || typed === 'team') return [typed];
  throw new UsageError(`--mode is "${typed}". It must be solo, team or both.`);
}

function outFolder(typed: string | undefined): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '-');
  const out = resolve(typed ?? join(CHECKOUT, 'eval-results', time));
  if (!existsSync(out) || (statSync(out).isDirectory() && readdirSync(out).length === 0)) return out;
  throw new UsageError(
    `--out is ${out}, which is not an empty folder. Name a new one, so that nothing is overwritten.`,
  );
}

function launcherOf(typed: string): string {
  const isFolder = statSync(typed, { throwIfNoEntry: false })?.isDirectory();
  const launcher = resolve(typed, isFolder ? 'infra/lampson' : '');
  try {
    accessSync(launcher, constants.X_OK);
    return launcher;
  } catch {
    throw new UsageError(`--lampson must be a checkout or its lampson command, and ${launcher} cannot be run.`);
  }
}

function parseFlags(args: string[]): Partial<Record<keyof Omit<Options, 'modes'> | 'mode', string>> & {
  list?: boolean;
  help?: boolean;
} {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const options = { objectives: text, mode: text, runs: text, budget: text, minutes: text, out: text, lampson: text };
  try {
    return parseArgs({ args, options: { ...options, list: flag, help: flag } }).values;
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\nSee npm run eval -- --help.`);
  }
}

export function parseOptions(args: string[]): Options | 'help' | 'list' {
  const flags = { ...DEFAULTS, ...parseFlags(args) };
  if (flags.help) return 'help';
  if (flags.list) return 'list';
  const picked = flags.objectives?.split(',').flatMap((item) => pickObjectives(item.trim())) ?? OBJECTIVES;
  return {
    objectives: OBJECTIVES.filter((objective) => picked.includes(objective)),
    modes: modesOf(flags.mode),
    runs: wholeNumber('runs', flags.runs, 1_000),
    budget: wholeNumber('budget', flags.budget, 1_000_000_000),
    minutes: minutesOf(flags.minutes),
    out: outFolder(flags.out),
    lampson: launcherOf(flags.lampson ?? CHECKOUT),
  };
}
