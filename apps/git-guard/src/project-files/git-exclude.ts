import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { simpleGit } from 'simple-git';

const PATTERN = '.lampson/';

/** Hides `.lampson/` from git without touching `.gitignore`. Does nothing in a folder without git. */
export async function keepOutOfGit(project: string): Promise<void> {
  const found = await simpleGit(project)
    .revparse(['--git-path', 'info/exclude'])
    .catch(() => null);
  if (found === null) return;
  const path = resolve(project, found);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (text.split(/\r?\n/).includes(PATTERN)) return;
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${text === '' || text.endsWith('\n') ? '' : '\n'}${PATTERN}\n`, { flush: true });
}
