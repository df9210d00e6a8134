import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin } from '../state/disk.ts';
import type { Checkout } from './checkout.ts';
import { AS_LAMPSON, headRef } from './git.ts';
import { type Change, changesBetween } from './history.ts';

/** A commit on top of `parent` of the person's files as they are, ignored ones aside. Their index is not touched. */
export async function snapshotOf({ git, paths }: Checkout, parent: string, message: string): Promise<string> {
  const index = join(paths.gitDir, 'index');
  const draft = join(paths.gitDir, `lampson-index-${randomUUID()}`);
  const options = { env: { GIT_INDEX_FILE: draft }, config: ['core.safecrlf=false', 'core.splitIndex=false'] };
  try {
    if (existsSync(index)) {
      const { atime, mtime } = statSync(index);
      copyFileSync(index, draft);
      // git rereads a file that is as new as the index, so a newer copy would miss an edit of the same second.
      utimesSync(draft, atime, mtime);
    }
    // Not `git add`, which runs git inside nested repositories under their own config.
    const input = await git.run(['ls-files', '-z', '--modified', '--others', '--exclude-standard'], options);
    await git.run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { ...options, input });
    const tree = await git.run(['write-tree'], options);
    return await git.run(['commit-tree', tree, '-p', parent, '-m', message], { env: AS_LAMPSON });
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A snapshot on `baseline`, less the changes where no member can write: outside the project, and in its `.lampson/`. */
export async function sharedSnapshot(checkout: Checkout, baseline: string, message: string): Promise<string> {
  const { git, paths } = checkout;
  const now = await snapshotOf(checkout, baseline, message);
  const isPersons = (file: string): boolean =>
    !isWithin(paths.project, file) || isWithin(join(paths.project, '.lampson'), file);
  const back = (await changesBetween(git, now, baseline)).filter(({ path }) => isPersons(join(paths.top, path)));
  if (back.length === 0) return now;
  const tree = await treeWith(checkout, now, back);
  return git.run(['commit-tree', tree, '-p', baseline, '-m', message], { env: AS_LAMPSON });
}

export function snapshotRef(objective: number): string {
  return `refs/lampson/snapshots/O-${objective}`;
}

/**
 * What the team's changes in a shared folder are measured from. A commit that the person made during the objective and
 * then dropped can leave its files in the folder, so its changes are added to `baseline`: they are not the team's.
 */
export async function withDroppedChanges(
  checkout: Checkout,
  main: string,
  objective: number,
  baseline: string,
): Promise<string> {
  const { git } = checkout;
  const since = await git.ask([
    'rev-list',
    '--max-count=1',
    '--no-commit-header',
    '--format=%cI',
    snapshotRef(objective),
  ]);
  const tips = await git.ask(['rev-list', '--walk-reflogs', headRef(main)]);
  if (!since || !tips) return baseline;
  const args = [
    'rev-list',
    '--no-merges',
    '--min-parents=1',
    '--date-order',
    '--reverse',
    `--since=${since}`,
    '--stdin',
  ];
  const dropped = await git.lines(args, { input: `${tips}\n^${headRef(main)}\n^${baseline}\n` });
  if (dropped.length === 0) return baseline;

  const changes: Change[][] = [];
  for (const commit of dropped) changes.push(await changesBetween(git, `${commit}^`, commit));
  const tree = await treeWith(checkout, baseline, changes.flat());
  const parents = [baseline, ...dropped].flatMap((parent) => ['-p', parent]);
  return git.run(['commit-tree', tree, ...parents, '-m', 'With dropped commits'], { env: AS_LAMPSON });
}

/** The commit's tree after `changes`, in their order. */
async function treeWith({ git, paths }: Checkout, commit: string, changes: Change[]): Promise<string> {
  const env = { GIT_INDEX_FILE: join(paths.gitDir, `lampson-index-${randomUUID()}`) };
  const options = { env, config: ['core.splitIndex=false'] };
  const input = changes.map(({ mode, object, path }) => `${mode} ${object}\t${path}\0`).join('');
  try {
    await git.run(['read-tree', commit], options);
    await git.run(['update-index', '--replace', '-z', '--index-info'], { ...options, input });
    return await git.run(['write-tree'], options);
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true });
  }
}
