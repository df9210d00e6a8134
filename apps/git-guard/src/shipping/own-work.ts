import type { MemberContext } from '../objectives/member-context.ts';
import { howToMove } from '../repository/dropped-commits.ts';
import type { Repository } from '../repository/repository.ts';
import { fail } from '../results/failure.ts';

/** `tip`, or a replay of the members' own commits on main if it holds any that the person has dropped from there. */
export async function withoutDropped(
  { main }: MemberContext,
  { dropped }: Repository,
  branch: string,
  tip: string,
): Promise<string> {
  const split = await dropped.split(main, tip);
  if (!split) return tip;
  const replay = (await dropped.hasUnlandedWork(main, tip)) ? await dropped.replay(split) : split.mainTip;
  if (replay === null) fail(`${branch} cannot be shipped as it is. ${howToMove(split, branch, main)} Then ship again.`);
  if (replay === split.mainTip) {
    fail(
      `nothing to ship, since all that ${branch} has beyond ${main} was dropped from it by the person. That does not ` +
        'come back. If they want any of it after all, make it again as a new commit.',
    );
  }
  return replay;
}
