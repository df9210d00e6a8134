import { dirname, relative } from 'node:path';
import { type GuardEvent, say, worded } from '@lampson/contracts';
import { authorVariables } from '../objectives/member-policy.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import type { Objective } from '../objectives/objective.ts';
import { AS_LAMPSON, short } from '../repository/git.ts';
import { type Change, changesBetween } from '../repository/history.ts';
import type { Repository } from '../repository/repository.ts';
import { sharedSnapshot, snapshotOf, snapshotRef, withDroppedChanges } from '../repository/snapshot.ts';
import { fail, failWith } from '../results/failure.ts';
import { listed } from '../results/wording.ts';
import type { Chosen } from './choose-branch.ts';

/** Keeps the person's uncommitted work, the first time that an objective can write their copy. */
export function snapshotOnce({ project, objective, repository, main, layout }: MemberTurn): Promise<GuardEvent[]> {
  return project.writing(async (): Promise<GuardEvent[]> => {
    if (!repository) return [];
    for (const other of project.openObjectives) {
      if (other === objective || other.record.value.baseline === null) continue;
      noteSharing(objective, other);
      noteSharing(other, objective);
    }
    if (objective.record.value.baseline !== null) return [];
    const { checkout, hub } = repository;
    const ref = snapshotRef(objective.number);
    const snapshot = await snapshotOf(checkout, await hub.follow(main), `Your files before O-${objective.number}`);
    await checkout.git.run(['update-ref', '--create-reflog', ref, snapshot]);
    await checkout.syncRecentObjects();
    await checkout.syncRef(ref);
    const ignored = layout === 'shared' ? await repository.ignored.exactly() : undefined;
    objective.record.update({ baseline: snapshot, ignored });
    const text = say('shipping.snapshot', { ref, commit: short(snapshot) });
    return [{ kind: 'notice', ...worded({ text }) }];
  });
}

/** It is written down because the other's edits stay in the folder after it closes. */
function noteSharing({ record }: Objective, { number }: Objective): void {
  const { opening, sharedWith = [] } = record.value;
  if (opening?.layout === 'shared' && !sharedWith.includes(number))
    record.update({ sharedWith: [...sharedWith, number] });
}

/** Names, in the hub, the folder's state from which a proposed commit was made. */
function stateRef(tip: string): string {
  return `refs/lampson/shared/${tip}`;
}

/** A commit on main of what has changed in a shared folder since the snapshot, without the person's earlier edits. */
export async function commitSharedChanges(
  turn: MemberTurn,
  repository: Repository,
  message: string | undefined,
): Promise<Chosen> {
  const { checkout, hub, history } = repository;
  const { objective, main } = turn;
  const { baseline: recorded } = objective.record.value;
  if (recorded === null) fail('nothing to merge, since no file has been changed in this objective.');
  if ((await checkout.holderOf(main)) !== checkout.git) {
    fail(`the person's copy is no longer on ${main}. Ask them to switch back, then ship again.`);
  }
  const baseline = await withDroppedChanges(checkout, main, objective.number, recorded);
  const now = await sharedSnapshot(checkout, baseline, `The folder during O-${objective.number}`);
  requireStillIgnored(turn, checkout.paths.top, await changesBetween(checkout.git, baseline, now));
  await checkout.git.run(['update-ref', `refs/lampson/proposals/O-${objective.number}`, now]);
  await hub.take(now, 'refs/lampson/shared/latest');
  const mainTip = await hub.follow(main);
  // Setting main's tree on the snapshot makes the snapshot the merge's base.
  const rebased = await hub.git.run(['commit-tree', `${mainTip}^{tree}`, '-p', baseline, '-m', main], {
    env: AS_LAMPSON,
  });
  const merge = await history.merge(rebased, now);
  if (merge.kind !== 'clean') {
    const paths = merge.kind === 'conflict' ? listed(merge.paths) : 'the folder';
    fail(
      `in ${paths}, the objective's changes are mixed with the person's own, or another objective's. Ask the person to commit those files themselves.`,
    );
  }
  const input = message?.trim() || `Changes of O-${objective.number}`;
  const tip = await hub.git.run(['commit-tree', merge.tree, '-p', mainTip], { env: authorVariables(turn), input });
  await hub.git.run(['update-ref', stateRef(tip), now]);
  return { branch: 'the shared folder', tip };
}

/** A member that rewrites `.gitignore` would otherwise commit the person's `.env`. */
function requireStillIgnored({ objective, words }: MemberTurn, top: string, changes: Change[]): void {
  const theirs = new Set(objective.record.value.ignored?.map((path) => relative(top, path)));
  const isTheirs = (path: string): boolean => path !== '.' && (theirs.has(path) || isTheirs(dirname(path)));
  const exposed = changes.filter(({ status, path }) => status === 'A' && isTheirs(path)).map(({ path }) => path);
  if (exposed.length === 0) return;
  failWith(
    words.notRun(
      `This would commit files that the person had ignored: ${listed(exposed)}.`,
      `Put their rules back in \`.gitignore\` and ship again, or ${words.askPerson} to commit them.`,
    ),
  );
}

/** What has landed from the shared folder is not proposed again. */
export async function advanceBaseline({ record }: Objective, { hub }: Repository, tip: string): Promise<void> {
  const baseline = await hub.git.commitOf(stateRef(tip));
  if (baseline) record.update({ baseline });
}
