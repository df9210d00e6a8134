import type { GuardEvent } from '@lampson/contracts';
import { headRef, short } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import type { Copy } from './copy.ts';
import { adoptPersonCommits } from './person-commits.ts';
import { publish } from './publish.ts';
import { UNLOCK } from './recovery-scripts.ts';
import { forgetStatus, isClean, statusOf } from './status.ts';
import { updateSubmodules } from './sync.ts';

/** Commits what is loose. Work on another branch, or in a half-done rebase, is joined to the member's own branch. */
const SAVE = `set -e
${UNLOCK}
git add --all --ignore-errors || :
git diff --cached --quiet || git commit --quiet --message "Keep uncommitted work"
git rev-parse --quiet --verify HEAD >/dev/null || exit 0
git rev-parse --quiet --verify "$1" >/dev/null || git update-ref "$1" HEAD
if git merge-base --is-ancestor "$1" HEAD; then git update-ref "$1" HEAD
elif ! git merge-base --is-ancestor HEAD "$1" && ! git merge-base --is-ancestor HEAD "$2"; then
  git update-ref "$1" "$(git commit-tree 'HEAD^{tree}' -p "$1" -p HEAD -m "Keep work from another branch")"
fi`;

const RESTART = `set -e
${UNLOCK}
rm -rf "$(git rev-parse --git-dir)"/{rebase-merge,rebase-apply,sequencer}
git checkout --quiet --force -B "$1" "$2"`;

/** Puts all of a copy's work on its published branch. Nothing of its member's may be running. */
export async function saveWork(copy: Copy, main: string): Promise<GuardEvent[]> {
  if (!copy.exists) return [];
  await copy.ensure(main);
  await adoptPersonCommits(copy, main);
  forgetStatus(copy);
  const status = await statusOf(copy);
  if (status.head !== copy.branch || !isClean(status)) {
    await copy.run(SAVE, [headRef(copy.branch), await copy.repository.hub.follow(main)]);
  }
  return publish(copy, main);
}

type Owner = Pick<Copy['owner'], 'team' | 'agent'>;

function archiveOf({ team, agent }: Owner, tip: string): string {
  return `archive/${team}/${agent}-${short(tip)}`;
}

export function isArchiveOf(owner: Owner, branch: string): boolean {
  return branch === archiveOf(owner, branch.slice(branch.lastIndexOf('-') + 1));
}

/**
 * Keeps under `archive/` what the branches hold that has not landed, and what the person's repository holds under their
 * names. Returns those branches. The tips in `kept` need none.
 */
export async function archiveWork(
  repository: Repository,
  branches: { branch: string; owner: Owner }[],
  main: string,
  kept: string[] = [],
): Promise<string[]> {
  const { hub, dropped } = repository;
  const mainTip = await hub.follow(main);
  const theirs = await repository.personBranches(branches.map(({ branch }) => branch));
  const archived = new Map<string, string>();
  for (const { branch, owner } of branches) {
    const personTip = theirs.get(branch)?.tip;
    const tips = new Set([(await hub.rereadBranch(branch)) ?? mainTip]);
    if (personTip !== undefined && !tips.has(personTip) && (await hub.git.commitOf(personTip)) === null) {
      await hub.take(personTip, `refs/lampson/found/${personTip}`);
      tips.add(personTip);
    }
    for (const tip of tips) {
      if (!kept.includes(tip) && (await dropped.hasUnlandedWork(main, tip))) archived.set(archiveOf(owner, tip), tip);
    }
  }
  if (archived.size > 0) await hub.setBranches([...archived]);
  await repository.show([...archived.keys()]);
  return [...archived.keys()];
}

/** Starts each copy's branch at its commit in `starts`, or else at main. Their work must have been archived. */
export async function restartBranches(
  repository: Repository,
  copies: Copy[],
  main: string,
  starts: Record<string, string>,
): Promise<void> {
  const { hub } = repository;
  const mainTip = await hub.follow(main);
  const branches = copies.map(({ branch }) => branch);
  for (const copy of copies.filter(({ exists }) => exists)) {
    await copy.run(RESTART, [copy.branch, starts[copy.branch] ?? mainTip]);
    await publish(copy, main);
    copy.record.update({ personCommits: [] });
    await updateSubmodules(copy);
  }
  await hub.setBranches(branches.map((branch) => [branch, starts[branch] ?? mainTip]));
  await repository.show(branches);
}
