import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECKOUT } from './account.ts';

const RELEASED_COMMIT = 'efcbce186d07a19888e0043f9b27a70a2498e9fe';

/** The files of the last release: the folder that `RELEASED_CHECKOUT` names, or a scratch one from git's history. */
export function releasedCheckout() {
  if (process.env.RELEASED_CHECKOUT) return { path: process.env.RELEASED_CHECKOUT, remove() {} };
  const path = mkdtempSync(join(tmpdir(), 'lampson-released-'));
  const remove = () => rmSync(path, { recursive: true, force: true });
  try {
    execFileSync('git', ['archive', '--output', join(path, 'files.tar'), RELEASED_COMMIT], { cwd: CHECKOUT });
    execFileSync('tar', ['-xf', 'files.tar'], { cwd: path });
    execFileSync(join(path, 'infra/lampson'), ['--version'], { stdio: 'pipe' });
  } catch (error) {
    remove();
    throw error;
  }
  return { path, remove };
}
