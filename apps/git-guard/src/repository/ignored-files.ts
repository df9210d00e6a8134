import { dirname, join } from 'node:path';
import { isWithin, stampOf } from '../state/disk.ts';
import { Memo } from '../state/memo.ts';
import type { Checkout } from './checkout.ts';

/** Each hidden path costs a mount in every command. */
const MOST_HIDDEN = 200;

/** The person's ignored files and folders, which members must not read. */
export class IgnoredFiles {
  private readonly lists = new Memo<string[]>();
  private key = '';

  constructor(private readonly checkout: Checkout) {}

  /** Absolute paths. They are listed anew after `forget`, and when an entry comes to or goes from the project's top. */
  list(): Promise<string[]> {
    const { top, project } = this.checkout.paths;
    const key = stampOf('/', [top, project]);
    if (key !== this.key) this.forget();
    this.key = key;
    return this.lists.of(key, async () => {
      const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
      const paths = (await this.checkout.git.fields(args)).map((path) => join(top, path.replace(/\/$/, '')));
      const rules = join(project, '.lampson');
      const hidden = paths.filter((path) => !isWithin(rules, path) && !isWithin(path, project));
      return atMost(hidden, MOST_HIDDEN, top);
    });
  }

  forget(): void {
    this.lists.forget(this.key);
  }
}

/** Past `most`, the deepest paths give way to their folders: hiding too much is safe, and members have their copies. */
export function atMost(paths: string[], most: number, top: string): string[] {
  const depthOf = (path: string): number => path.split('/').length;
  let hidden = new Set(paths);
  for (let depth = paths.reduce((deepest, path) => Math.max(deepest, depthOf(path)), 0); hidden.size > most; depth--) {
    hidden = new Set([...hidden].map((path) => (depthOf(path) === depth && path !== top ? dirname(path) : path)));
  }
  return [...hidden].filter((path) => ![...hidden].some((other) => other !== path && isWithin(other, path)));
}
