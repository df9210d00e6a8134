import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const EVAL_FOLDER = fileURLToPath(new URL('.', import.meta.url));

export interface EvalObjective {
  /** Its place in the order of difficulty, from 1. */
  number: number;
  id: string;
  /** What the person types. */
  text: string;
  language: 'node' | 'python';
  /** Holds `objective.txt`, the repository in `start/`, the check, and the reference solution. */
  folder: string;
}

function readObjective(name: string): EvalObjective {
  const folder = join(EVAL_FOLDER, 'objectives', name);
  const [, number, id] = /^(\d+)-([a-z-]+)$/.exec(name) ?? [];
  if (!id) throw new Error(`${folder} must be named like 04-wrong-line.`);
  const text = readFileSync(join(folder, 'objective.txt'), 'utf8').trim();
  const language = existsSync(join(folder, 'check.py')) ? 'python' : 'node';
  return { number: Number(number), id, text, language, folder };
}

/** Easiest first. */
export const OBJECTIVES: EvalObjective[] = readdirSync(join(EVAL_FOLDER, 'objectives')).toSorted().map(readObjective);
