import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, type Variables } from '../../support/account.ts';
import { Program } from '../../support/program.ts';
import { startPostgres } from '../../support/servers.ts';
import type { Stage } from '../../support/stage.ts';
import { writeFiles } from '../../support/write-files.ts';
import { BARE_TRUE } from './bare-sandbox.ts';

/** Talks to the stage's scripted model until that answers without a call. */
export type Rival = (stage: Stage) => Promise<void>;

/** A folder in which the other agents were installed with npm. They are never dependencies of Lampson. */
const { BENCH_RIVALS } = process.env;

export const floor: Rival = (stage) => run(stage, [script('floor.mjs'), ...BARE_TRUE]);

export const pi = ifInstalled('@earendil-works/pi-coding-agent', (stage) => {
  const HOME = mkdtempSync(join(stage.lampson.folder, 'pi-'));
  const scripted = { baseUrl: stage.model.url, api: 'openai-completions', apiKey: 'unused', models: [{ id: 'it' }] };
  writeFiles(HOME, { '.pi/agent/models.json': JSON.stringify({ providers: { scripted } }) });
  const args = [join(BENCH_RIVALS!, 'node_modules/.bin/pi'), '--provider', 'scripted', '--model', 'it', '-p', 'Go.'];
  return run(stage, args, { HOME, PI_OFFLINE: '1', PI_TELEMETRY: '0', PI_SKIP_VERSION_CHECK: '1' });
});

export const langGraph = ifInstalled('@langchain/langgraph', async (stage) => {
  const postgres = await startPostgres();
  const env = { BENCH_RIVALS, DATABASE_URL: postgres.url, LANGSMITH_TRACING: 'false' };
  await run(stage, [script('langgraph.mjs')], env).finally(() => postgres.close());
});

function ifInstalled(name: string, rival: Rival) {
  if (BENCH_RIVALS && existsSync(join(BENCH_RIVALS, 'node_modules', name))) return rival;
  process.stdout.write(`${name} is not in BENCH_RIVALS, so it is left out.\n`);
  return undefined;
}

function script(name: string) {
  return join(CHECKOUT, 'test/bench/rivals', name);
}

async function run({ lampson, model }: Stage, args: string[], env: Variables = {}) {
  const program = new Program(process.execPath, args, {
    cwd: env.HOME ?? lampson.folder,
    env: { PATH: process.env.PATH, MODEL_URL: model.url, ...env },
  });
  program.child.stdin.end();
  const { code, stderr } = await program.ended;
  if (code !== 0) throw new Error(`${args[0]} failed: ${stderr}`);
}
