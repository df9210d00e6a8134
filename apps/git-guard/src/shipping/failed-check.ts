import type { Checked, GuardResult } from '@lampson/contracts';
import type { Turn } from '../objectives/turn.ts';
import type { Repository } from '../repository/repository.ts';
import { result } from '../tools/wording.ts';
import { checkCommit, checkResultOf, type TreeCheck } from './check.ts';

/** The person waived a failure on main. That lasts for as long as main fails, and no longer. */
export async function isWaived(turn: Turn, repository: Repository, mainTip: string): Promise<boolean> {
  if (!turn.objective.record.value.startedFailing) return false;
  return (await checkCommit(turn, repository, mainTip)).failure !== null;
}

/** What the member reads when its merge fails the check. */
export function failedCheck({ main }: Turn, branch: string, check: TreeCheck, waived: boolean): GuardResult & Checked {
  const { step, command, failure, output } = check;
  const otherwise = waived
    ? ` It fails on ${main} too, which the person knows: if the branch is not at fault, ship it again unchanged.`
    : '';
  const text =
    `ERROR: the team's ${step}, \`${command}\`, failed on ${branch} merged into ${main} (${failure}). Nothing was ` +
    `merged. Fix it on the branch, commit, and ship again.${otherwise}\n${output}`;
  return { ...result(text), check: checkResultOf(branch, check) };
}
