import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Installation } from '@lampson/contracts';
import { checkFolder } from './check.ts';
import { mountHolding } from './exposure.ts';
import { type Api, type Lampson, startLampson, versionOf } from './lampson.ts';
import { EVAL_FOLDER } from './objectives.ts';
import type { Options } from './options.ts';
import { type PlannedRun, playRun, type Setting } from './play-run.ts';
import { planText, reportText, runLine } from './report.ts';
import { applySolution, makeRepository } from './repository.ts';
import type { RunResult } from './run-result.ts';
import { makeScratchHome, personHome } from './scratch-home.ts';
import { type Row, summarise } from './summary.ts';

/** The content of `results.json`. */
export interface Results {
  started_at: string;
  model: string;
  lampson: { path: string; version: string };
  budget_tokens: number;
  minutes_per_run: number;
  planned_runs: number;
  /** Why it stopped early. */
  stopped: string | null;
  summary: Row[];
  runs: RunResult[];
}

/** Repeats come last, so that an evaluation that stops early has covered objectives and modes evenly. */
function plan({ objectives, modes, runs }: Options): PlannedRun[] {
  return Array.from({ length: runs }, (_, index) => index + 1).flatMap((run) =>
    objectives.flatMap((objective) => modes.map((mode) => ({ objective, mode, run }))),
  );
}

/** A check that cannot pass on this machine would make every run look unsolved, after the tokens were spent. */
async function tryChecks({ objectives }: Options, scratch: string, signal: AbortSignal): Promise<void> {
  for (const objective of objectives) {
    signal.throwIfAborted();
    const folder = join(scratch, 'reference');
    makeRepository(objective, folder);
    applySolution(objective, folder);
    const { passed, output } = await checkFolder(objective, folder);
    rmSync(folder, { recursive: true });
    if (!passed) throw new Error(`The check of ${objective.id} fails here on its reference solution:\n${output}`);
  }
}

function refuseVisibleChecks(env: NodeJS.ProcessEnv): void {
  const mount = mountHolding(realpathSync(EVAL_FOLDER), env.PATH ?? '');
  if (!mount) return;
  throw new Error(
    `Members could read the checks, because their sandbox shows ${mount}, which holds ${EVAL_FOLDER}. ` +
      'Take that folder off the PATH, or move the checkout.',
  );
}

async function configuredModel(api: Api): Promise<string> {
  const { ready, provider, model } = await api<Installation>('GET', '/v1/settings');
  if (ready) return `${provider || 'custom'}/${model || 'default'}`;
  throw new Error(
    `${provider ? `The provider ${provider} lacks its key, model or address` : 'No model is configured'}. ` +
      `Set LAMPSON_PROVIDER and LAMPSON_API_KEY, or LAMPSON_BASE_URL and LAMPSON_MODEL, in the environment or in ` +
      `${join(personHome(process.env), '.env')}. A model that is saved only in the dashboard cannot be used, ` +
      'because the evaluation does not open your database.',
  );
}

/** Through a rename, so that a reader never finds half a file. */
function save(results: Results, out: string): void {
  results.summary = summarise(results.runs);
  writeFileSync(join(out, 'results.json.new'), `${JSON.stringify(results, null, 2)}\n`);
  renameSync(join(out, 'results.json.new'), join(out, 'results.json'));
}

async function playAll(setting: Setting, options: Options, version: string): Promise<Results> {
  const planned = plan(options);
  const results: Results = {
    started_at: new Date().toISOString(),
    model: await configuredModel(setting.api),
    lampson: { path: options.lampson, version },
    budget_tokens: options.budget,
    minutes_per_run: options.minutes,
    planned_runs: planned.length,
    stopped: null,
    summary: [],
    runs: [],
  };
  console.log(`${planText(results.model, planned.length, options)}\n`);
  try {
    for (const run of planned) {
      save(results, options.out);
      setting.signal.throwIfAborted();
      const result = await playRun(setting, run);
      console.log(runLine(result, results.runs.push(result), planned.length));
    }
  } catch (error) {
    results.stopped = error instanceof Error ? error.message : String(error);
  }
  save(results, options.out);
  const report = reportText(results.summary);
  writeFileSync(join(options.out, 'report.md'), `${report}\n`);
  console.log(`\n${report}`);
  return results;
}

/** Runs the whole evaluation on one Lampson in a scratch home, of which nothing is left afterwards. */
export async function evaluate(options: Options, signal: AbortSignal): Promise<Results> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'lampson-')));
  let lampson: Lampson | undefined;
  try {
    const env = makeScratchHome(scratch, process.env);
    refuseVisibleChecks(env);
    const version = versionOf(options.lampson);
    await tryChecks(options, scratch, signal);
    mkdirSync(options.out, { recursive: true });
    const logFile = join(options.out, 'lampson.log');
    lampson = await startLampson({ launcher: options.lampson, folder: scratch, env, logFile, signal });
    return await playAll({ api: lampson.api, scratch, options, signal }, options, version);
  } finally {
    await lampson?.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
