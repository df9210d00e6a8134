import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { say } from '@lampson/contracts';
import { Git, headRef } from '../repository/git.ts';
import { type Change, SUBMODULE } from '../repository/history.ts';
import type { Repository } from '../repository/repository.ts';
import { submodulesOf } from '../repository/submodules.ts';
import { listed } from '../results/wording.ts';
import { entryAt, foldersOf } from '../state/disk.ts';
import { cannotShip } from './outcome.ts';

/** What the person is in the middle of, in any of their worktrees, that a new commit on main would upset. */
export function underWay({ checkout }: Repository, main: string): 'rebase' | 'merge' | null {
  const { commonDir } = checkout.paths;
  const gitDirs = ['.', ...globSync('worktrees/*', { cwd: commonDir })].map((name) => join(commonDir, name));
  return gitDirs.map((gitDir) => underWayIn(gitDir, main)).find(Boolean) ?? null;
}

function underWayIn(gitDir: string, main: string): 'rebase' | 'merge' | null {
  const read = (name: string): string | null => {
    const path = join(gitDir, name);
    return existsSync(path) ? readFileSync(path, 'utf8') : null;
  };
  const namesMain = (name: string): boolean =>
    read(name)
      ?.trimEnd()
      .replace(/^ref: /, '') === headRef(main);
  const rebasing = ['rebase-merge/head-name', 'rebase-apply/head-name'].some(namesMain);
  const merging =
    namesMain('HEAD') && ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD'].some((name) => read(name) !== null);
  return rebasing ? 'rebase' : merging ? 'merge' : null;
}

/** The edited, untracked or ignored files that `changes` would overwrite in the folder that has main checked out. */
export async function overwrittenBy(holder: Git, changes: Change[]): Promise<string[]> {
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules=all'];
  const edited = new Set((await holder.fields(status)).map((line) => line.slice('XY '.length)));
  const removed = new Set(changes.filter((change) => change.status === 'D').map(({ path }) => path));
  const emptied = new Set([...removed].flatMap(foldersOf));
  const isInTheWay = ({ path, status: kind, mode }: Change): boolean => {
    if (edited.has(path)) return true;
    if (kind !== 'A') return false;
    const entry = entryAt(join(holder.cwd, path));
    if (entry) return !(entry.isDirectory() && (emptied.has(path) || mode === SUBMODULE));
    return foldersOf(path).some(
      (folder) => !removed.has(folder) && entryAt(join(holder.cwd, folder))?.isDirectory() === false,
    );
  };
  return changes.filter(isInTheWay).map(({ path }) => path);
}

/** Refuses a merge that points at content which only the member has: a submodule's commit, or a file in Git LFS. */
export async function requireWhole(
  { checkout, hub }: Repository,
  changes: Change[],
  trees: [string, string],
): Promise<void> {
  for (const { path, object } of changes.filter(({ mode }) => mode === SUBMODULE)) {
    const source = (await submodulesOf(checkout)).find((submodule) => submodule.path === path)?.source;
    if (source && (await new Git(source, { GIT_DIR: source }).commitOf(object))) continue;
    cannotShip(
      say('shipping.submodule', { path }),
      `${path} is a submodule or a nested repository, at a commit that the person does not have, and such ` +
        'commits cannot land. Undo that change in the branch, or commit its files as ordinary ones.',
    );
  }
  const { lfsObjects } = checkout;
  if (lfsObjects === null) return;
  const pointers = await hub.git.run([
    'diff-tree',
    '-r',
    '--patch',
    '--unified=0',
    '-G^oid sha256:[0-9a-f]{64}$',
    ...trees,
  ]);
  const lacking = [...pointers.matchAll(/^\+\+\+ "?b\/(.*)\n(?:[@ +-].*\n)*?\+oid sha256:((\w\w)(\w\w)\w{60})$/gm)]
    .filter(([, , id = '', first = '', second = '']) => !existsSync(join(lfsObjects, first, second, id)))
    .map(([, path = '']) => path);
  if (lacking.length > 0) {
    cannotShip(
      say('shipping.lfs', { files: listed(lacking) }),
      `new content in Git LFS cannot land: ${listed(lacking)}. Take it out of the branch, and tell the person where it is.`,
    );
  }
}
