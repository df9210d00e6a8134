import { type Checked, failed, type GuardResult } from '@lampson/contracts';
import type { MemberContext } from '../objectives/member-context.ts';
import type { Repository } from '../repository/repository.ts';
import { answer } from '../tools/failure.ts';
import { checkCommit, checkResultOf, type TreeCheck } from './check.ts';

/** The person waived a failure on main. That lasts for as long as main fails, and no longer. */
export async function isWaived(turn: MemberContext, repository: Repository, mainTip: string): Promise<boolean> {
  if (!turn.objective.record.value.startedFailing) return false;
  return (await checkCommit(turn, repository, mainTip)).failure !== null;
}

/** What the member reads when its merge fails the check. */
export function failedCheck(
  { main }: MemberContext,
  branch: string,
  check: TreeCheck,
  waived: boolean,
): GuardResult & Checked {
  const { step, command, failure, output } = check;
  const otherwise = waived
    ? ` It fails on ${main} too, which the person knows: if the branch is not at fault, ship it again unchanged.`
    : '';
  const text =
    `the team's ${step}, \`${command}\`, failed on ${branch} merged into ${main} (${failure}). Nothing was ` +
    `merged. Fix it on the branch, commit, and ship again.${otherwise}\n${output}`;
  return { ...answer(failed(text)), check: checkResultOf(branch, check) };
}
