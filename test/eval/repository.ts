import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { EvalObjective } from './objectives.ts';

/** Runs without the person's git settings, whose hooks, signing or line endings would change the repository. */
export function git(folder: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e9 }).trim();
}

/** Makes the objective's repository, with one commit on `main`, in a new or empty folder. Returns that commit. */
export function makeRepository(objective: EvalObjective, folder: string): string {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty, so no repository was made there.`);
  cpSync(join(objective.folder, 'start'), folder, { recursive: true });
  git(folder, 'init', '--quiet', '--initial-branch=main');
  git(folder, 'config', 'user.name', 'Person');
  git(folder, 'config', 'user.email', 'person@example.com');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--message', 'Initial commit');
  return git(folder, 'rev-parse', 'main');
}

/** Writes the files of `solution/` and deletes those that `solution-deletes.txt` lists. Commits nothing. */
export function applySolution(objective: EvalObjective, folder: string): void {
  const [files, deletes] = [join(objective.folder, 'solution'), join(objective.folder, 'solution-deletes.txt')];
  if (existsSync(files)) cpSync(files, folder, { recursive: true });
  if (!existsSync(deletes)) return;
  for (const file of readFileSync(deletes, 'utf8').trim().split('\n')) rmSync(join(folder, file));
}

/** The files in which main differs from the commit `start`. */
export function changedOnMain(folder: string, start: string): string[] {
  return git(folder, 'diff', '--name-only', '--no-renames', '-z', start, 'main').split('\0').filter(Boolean);
}
