import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { type Script, startScriptedModel } from '@lampson/scripted-model';
import { Program } from '../support/program.ts';
import { writeFile } from '../support/write-files.ts';
import type { Results } from './evaluate.ts';
import { EVAL_FOLDER } from './objectives.ts';

export interface ScriptedEval {
  program: Program;
  results(): Results;
  /** A file of the output folder. */
  read(file: string): string;
  /** What it left in the temporary folder, and what it added to the person's home. */
  leftBehind(): string[];
}

const endings: (() => Promise<void>)[] = [];
afterEach(async () => {
  for (const end of endings.splice(0)) await end();
});

/** For tests: starts `infra/eval` as a person whose `.env` names the scripted model, or with `null` no model. */
export async function startScriptedEval(script: Script | null, args: string[]): Promise<ScriptedEval> {
  const folder = mkdtempSync(join(tmpdir(), 'eval-'));
  const [home, temporary, out] = [join(folder, 'home'), join(folder, 'tmp'), join(folder, 'out')];
  mkdirSync(temporary);
  const model = script && (await startScriptedModel(script));
  const settings = model ? `LAMPSON_PROVIDER=scripted\nLAMPSON_MODEL=scripted\nLAMPSON_BASE_URL=${model.url}\n` : '';
  writeFile(join(home, '.env'), settings);
  const config = { models: { scripted: { prices: { input: 1, output: 4 } } } };
  writeFile(join(home, '.lampson/config.json'), JSON.stringify(config));
  const files = (): string[] => [home, temporary].flatMap((each) => readdirSync(each, { recursive: true }) as string[]);
  const before = files();

  const env = { PATH: process.env.PATH, HOME: process.env.HOME, LAMPSON_HOME: home, TMPDIR: temporary };
  const program = new Program(join(EVAL_FOLDER, '../../infra/eval'), ['--out', out, ...args], { env });
  endings.push(async () => {
    await program.stop();
    await model?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  function read(file: string): string {
    if (!existsSync(join(out, file))) throw new Error(`${file} was not written:\n${program.stdout}${program.stderr}`);
    return readFileSync(join(out, file), 'utf8');
  }
  return {
    program,
    read,
    results: () => JSON.parse(read('results.json')) as Results,
    // Node keeps its own cache of compiled code there.
    leftBehind: () => files().filter((file) => !before.includes(file) && !file.startsWith('node-compile-cache')),
  };
}
