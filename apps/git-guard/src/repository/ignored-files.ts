import { dirname, join, resolve } from 'node:path';
import { entryAt, isWithin, stampOf } from '../state/disk.ts';
import { Memo } from '../state/memo.ts';
import type { Checkout } from './checkout.ts';
import { Git } from './git.ts';

/** Each hidden path costs a mount in every command. */
export const MOST_HIDDEN = 200;
/** Further repositories inside the project are hidden whole, and so is one inside another. */
const MOST_NESTED = 20;

const UNTRACKED = ['ls-files', '-z', '--others', '--exclude-standard'];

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
      const rules = join(project, '.lampson');
      const mayHide = (path: string): boolean => !isWithin(rules, path) && !isWithin(path, project);
      const [ignored, repositories] = await Promise.all([
        ignoredIn(this.checkout.git),
        repositoriesIn(this.unindexed(top)),
      ]);
      const nested = repositories.filter(mayHide);
      const inside = await Promise.all(nested.slice(0, MOST_NESTED).map((folder) => this.hiddenInNested(folder)));
      return atMost([...ignored.filter(mayHide), ...inside.flat(), ...nested.slice(MOST_NESTED)], MOST_HIDDEN, top);
    });
  }

  /** Only what an ignore rule itself covers, the shallowest first. git also lists a folder that holds nothing else. */
  async exactly(): Promise<string[]> {
    const paths = await ignoredIn(this.checkout.git);
    const holders = new Set(paths.map((path) => dirname(path)));
    const rules = join(this.checkout.paths.project, '.lampson');
    return paths
      .filter((path) => !holders.has(path) && !isWithin(rules, path))
      .toSorted((a, b) => depthOf(a) - depthOf(b));
  }

  forget(): void {
    this.lists.forget(this.key);
  }

  /** git does not look into a submodule or a nested repository, which has ignored files and a config of its own. */
  private async hiddenInNested(folder: string): Promise<string[]> {
    const git = this.unindexed(folder);
    const own = join(folder, '.git');
    const found = await Promise.all([ignoredIn(git), repositoriesIn(git)]);
    return [...found.flat(), ...(entryAt(own)?.isDirectory() ? [own] : [])];
  }

  /** Sees `folder` as all untracked, under the person's config: a nested repository's may have been written by a member. */
  private unindexed(folder: string): Git {
    const { gitDir } = this.checkout.paths;
    return new Git(folder, {
      GIT_DIR: gitDir,
      GIT_WORK_TREE: folder,
      GIT_INDEX_FILE: join(gitDir, 'lampson-no-index'),
    });
  }
}

async function ignoredIn(git: Git): Promise<string[]> {
  return (await git.fields([...UNTRACKED, '--ignored', '--directory'])).map((path) => resolve(git.cwd, path));
}

/** Among untracked files, only a repository is listed as a folder. */
async function repositoriesIn(git: Git): Promise<string[]> {
  return (await git.fields(UNTRACKED)).filter((path) => path.endsWith('/')).map((path) => resolve(git.cwd, path));
}

function depthOf(path: string): number {
  return path.split('/').length;
}

/** Past `most`, the deepest paths give way to their folders: hiding too much is safe, and members have their copies. */
export function atMost(paths: string[], most: number, top: string): string[] {
  let hidden = new Set(paths);
  for (let depth = paths.reduce((deepest, path) => Math.max(deepest, depthOf(path)), 0); hidden.size > most; depth--) {
    hidden = new Set([...hidden].map((path) => (depthOf(path) === depth && path !== top ? dirname(path) : path)));
  }
  return [...hidden].filter((path) => ![...hidden].some((other) => other !== path && isWithin(other, path)));
}
