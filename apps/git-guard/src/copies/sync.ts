import { howToMove } from '../repository/dropped-commits.ts';
import type { Repository } from '../repository/repository.ts';
import { mirrorSubmodule, submodulesOf } from '../repository/submodules.ts';
import { listed } from '../results/wording.ts';
import type { SandboxPolicy } from '../sandbox/policy.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Copy } from './copy.ts';
import { publish } from './publish.ts';
import { MOVE_NOTE, UNDO_MOVE } from './recovery-scripts.ts';
import { type CopyStatus, statusOf } from './status.ts';

/** The test guards against a commit that its boss made meanwhile, and the dry run against overwriting anything loose. */
const CATCH_UP = `test "$(git rev-parse HEAD)" = "$1" && git update-index -q --refresh && git read-tree --dry-run -mu "$1" "$2" || exit
echo "$1 $2" > ${MOVE_NOTE} && git reset --quiet --keep "$2" && exec rm ${MOVE_NOTE}
${UNDO_MOVE}
exit 1`;

/**
 * Brings a copy with no work of its own pending up to date with main, and takes out of any other the commits that the
 * person has dropped from main. Returns where it stands, for its member.
 */
export async function sync(copy: Copy, main: string, known?: CopyStatus): Promise<string> {
  const { hub, history, dropped } = copy.repository;
  const status = known ?? (await statusOf(copy));
  const mainTip = await hub.follow(main);
  const tip = hub.tipOf(copy.branch) ?? mainTip;
  if (status.head !== copy.branch) {
    return `Your copy is on ${status.head}, and only commits on ${copy.branch} are shared: bring your work there.`;
  }
  const loose = [...status.changed, ...status.untracked];
  const uncommitted = loose.length > 0 ? ` Uncommitted: ${listed(loose)}.` : '';
  const upToDate = `Your copy is up to date with ${main}.${uncommitted}`;
  if (tip === mainTip) return upToDate;

  const landed = !(await dropped.hasUnlandedWork(main, tip));
  const split = await dropped.split(main, tip);
  if (split) {
    const target = landed ? mainTip : await dropped.replay(split);
    if (!target || !(await moveBranch(copy, main, tip, target)))
      return howToMove(split, copy.branch, main) + uncommitted;
    const now = landed ? `is up to date with ${main}` : `has its own commits on top of ${main}`;
    return `The person rewrote ${main}. What they dropped was taken out of your copy, which now ${now}.${uncommitted}`;
  }
  if (landed && status.changed.length === 0 && (await moveBranch(copy, main, tip, mainTip))) return upToDate;
  const { behind, ahead } = await history.distance(mainTip, tip);
  const own = landed ? '' : `has ${commits(ahead)} not on ${main} yet, and `;
  const distance =
    behind === 0 ? `has all of ${main}` : `is ${commits(behind)} behind ${main} (\`git merge ${main}\` catches up)`;
  return `Your copy ${own}${distance}.${uncommitted}`;
}

export async function moveBranch(copy: Copy, main: string, from: string, to: string): Promise<boolean> {
  const { code } = await copy.exclusive(() => copy.attempt(CATCH_UP, [from, to]));
  if (code !== 0) return false;
  await publish(copy, main);
  await updateSubmodules(copy);
  return true;
}

function commits(count: number): string {
  return count === 1 ? '1 commit' : `${count} commits`;
}

const UPDATE_SUBMODULE = `git config "submodule.$1.url" "$2" && git config "submodule.$1.active" true &&
git -c protocol.file.allow=always submodule --quiet update -- "$3"`;

/** A submodule that cannot be updated, because main lacks it or the member has changed it, stays as it is. */
export async function updateSubmodules(copy: {
  repository: Repository;
  sandbox: Sandbox;
  policy: SandboxPolicy;
}): Promise<void> {
  const { repository } = copy;
  for (const submodule of await submodulesOf(repository.checkout)) {
    const url = await repository.mirroring(() => mirrorSubmodule(repository.hub, submodule));
    await copy.sandbox.script(copy.policy, UPDATE_SUBMODULE, [submodule.name, url, submodule.path]);
  }
}
