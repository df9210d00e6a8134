import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GuardError, type GuardEvent } from '@lampson/contracts';
import type { Checkout } from '../repository/checkout.ts';
import { AS_LAMPSON, committingAs, type Identity, type Git, headRef } from '../repository/git.ts';
import { changesBetween } from '../repository/history.ts';
import type { Repository } from '../repository/repository.ts';
import { entryAt } from '../state/disk.ts';
import { underWay } from './obstacles.ts';

/** Written down before main is touched, so that a crash is finished and never repeated. */
export interface Move {
  from: string;
  to: string;
}

/** git said no in the person's repository, and nothing has changed there. */
export class GitRefusal extends GuardError {
  constructor(what: string, stderr: string) {
    super('failed', `${what}, so nothing has changed: ${stderr}`);
  }
}

/** The environment that commits as the person. Where git knows nobody, it is Lampson, and the person is told. */
export async function personIdentity(
  { git }: Checkout,
  approver?: Identity,
): Promise<{ env: Record<string, string>; events: GuardEvent[] }> {
  if (approver) return { env: committingAs(approver), events: [] };
  if (await git.ask(['var', 'GIT_COMMITTER_IDENT'])) return { env: {}, events: [] };
  const text = 'git does not know your name, so Lampson used its own. Set user.name and user.email with git config.';
  return { env: AS_LAMPSON, events: [{ kind: 'notice', text }] };
}

/** Makes a commit in the person's repository, as them and signed if they sign. No branch moves yet. */
export async function commitAsPerson(
  { git }: Checkout,
  { tree, parents, message }: { tree: string; parents: string[]; message: string },
  env: Record<string, string>,
): Promise<string> {
  const signs = (await git.ask(['config', '--type=bool', 'commit.gpgSign'])) === 'true';
  const args = ['commit-tree', ...(signs ? ['--gpg-sign'] : []), ...parents.flatMap((parent) => ['-p', parent]), tree];
  const { code, stdout, stderr } = await git.attempt(args, { env, input: `${message}\n`, seconds: 120 });
  if (code !== 0) throw new GitRefusal("The commit could not be made in the person's name", stderr);
  return stdout.toString().trim();
}

/**
 * Moves main as intended, or finishes doing so. False when main has meanwhile gone elsewhere, or the person has
 * begun a rebase or a merge on it. With `filesInPlace`, the person's folder already holds the change.
 */
export async function moveMain(
  repository: Repository,
  main: string,
  { from, to }: Move,
  { resumed = false, filesInPlace = false } = {},
): Promise<boolean> {
  const { checkout } = repository;
  const mainTip = async (): Promise<string> => (await checkout.git.commitOf(headRef(main))) ?? '';

  if ((await mainTip()) === from) {
    if (resumed && underWay(repository, main)) return false;
    const holder = filesInPlace ? null : await checkout.holderOf(main);
    if (holder && resumed) {
      const paths = await pathsOf(checkout, { from, to });
      await repository.locks.marking(() => stageWritten(holder, checkout, to, paths));
    }
    repository.landings += 1;
    // Only a fast-forward spares ignored files; a merge commit made by `git merge` overwrites them even when told not to.
    const { code, stderr } = await repository.locks.marking(() =>
      holder
        ? holder.attempt(
            ['merge', '--quiet', '--ff-only', '--no-overwrite-ignore', '--no-autostash', '--no-verify-signatures', to],
            {
              config: [`branch.${main}.mergeOptions=`],
            },
          )
        : checkout.git.attempt(['update-ref', '-m', 'by Lampson', headRef(main), to, from]),
    );
    repository.landings += 1;
    if (code !== 0 && (await mainTip()) === from) throw new GitRefusal(`git refused to move ${main}`, stderr);
  }
  return checkout.git.contains(await mainTip(), to);
}

export async function pathsOf({ git }: Checkout, { from, to }: Move): Promise<string[]> {
  return (await changesBetween(git, from, to)).map(({ path }) => path);
}

/** After a crash in mid-checkout, files that already have their new content would pass for the person's loose edits. */
async function stageWritten(holder: Git, { paths: { gitDir } }: Checkout, to: string, paths: string[]): Promise<void> {
  const env = { GIT_INDEX_FILE: join(gitDir, 'lampson-index-recovery') };
  await holder.run(['read-tree', to], { env });
  await holder.attempt(['update-index', '-q', '--ignore-submodules', '--refresh'], { env });
  const differing = new Set(await holder.fields(['diff-files', '--name-only', '-z', '--ignore-submodules'], { env }));
  rmSync(env.GIT_INDEX_FILE);
  const added = new Set(await holder.fields(['ls-tree', '-r', '--name-only', '-z', to]));
  const input = paths
    .filter((path) => added.has(path) && !differing.has(path))
    .map((path) => `${path}\0`)
    .join('');
  await holder.run(['update-index', '--add', '--replace', '-z', '--stdin'], { input });
  await removeHalfWritten(
    holder,
    to,
    paths.filter((path) => differing.has(path)),
  );
}

/** A file that git was killed in the middle of holds the start of its new content, so removing it loses nothing. */
async function removeHalfWritten(holder: Git, to: string, paths: string[]): Promise<void> {
  const committedAtMs =
    Number(await holder.run(['show', '--no-patch', '--no-show-signature', '--format=%ct', to])) * 1000;
  for (const path of paths) {
    const file = join(holder.cwd, path);
    const entry = entryAt(file);
    if (!entry?.isFile() || entry.mtimeMs < committedAtMs) continue;
    const { stdout: whole } = await holder.attempt(['cat-file', 'blob', `${to}:${path}`]);
    if (entry.size < whole.length && whole.subarray(0, Number(entry.size)).equals(readFileSync(file))) rmSync(file);
  }
}
