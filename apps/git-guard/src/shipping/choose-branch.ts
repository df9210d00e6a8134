import type { ToolArguments } from '@lampson/contracts';
import { agentIdOf } from '@lampson/rules';
import type { Turn } from '../objectives/turn.ts';
import { unlandedCopies } from '../objectives/unlanded.ts';
import type { Repository } from '../repository/repository.ts';
import { fail } from '../tools/failure.ts';
import { listed } from '../tools/wording.ts';
import { commitLoose } from './commit-loose.ts';

export interface Chosen {
  branch: string;
  tip: string;
}

/**
 * What a member means by `branch`: a branch of the team or of its archive, an agent, or a commit of such a branch. If
 * that is its own, its loose changes are committed first.
 */
export async function chooseBranch(
  turn: Turn,
  repository: Repository,
  { branch: name, message }: ToolArguments<'ship'>,
): Promise<Chosen> {
  const { teamCopies, team, main } = turn;
  const { hub } = repository;
  const wanted = name?.trim().replace(/^refs\/heads\//, '') || (await defaultBranch(turn));
  if (wanted === main)
    fail(`\`branch\` names the work that lands on ${main}, so it is never ${main}. Leave it out to land your own.`);
  const copy =
    wanted === 'HEAD'
      ? turn.copy
      : teamCopies.find(({ branch, owner }) => [branch, owner.agent].includes(agentIdOf(wanted)));
  if (copy && copy === turn.copy) await commitLoose(turn, copy, message);
  const branch = copy?.branch ?? wanted;
  const isTheTeams = ['team', 'archive'].some((kind) => branch.startsWith(`${kind}/${team.id}/`));
  const tip = isTheTeams ? hub.tipOf(branch) : null;
  if (tip) return { branch, tip };

  const commit = /^[\w/-]{1,200}(?:[~^]\d*)*$/.test(wanted) ? await hub.git.commitOf(wanted) : null;
  if (commit) {
    const patterns = [`refs/heads/team/${team.id}/`, `refs/heads/archive/${team.id}/`];
    const holders = await hub.git.lines([
      'for-each-ref',
      '--format=%(refname:lstrip=2)',
      '--contains',
      commit,
      ...patterns,
    ]);
    const holder = holders.find((each) => hub.tipOf(each) === commit) ?? holders[0];
    if (holder) return { branch: holder, tip: commit };
  }
  const unlanded = (await unlandedCopies(teamCopies, main)).map((each) => each.branch);
  return fail(
    `${wanted} is not a branch of this team. Only team/${team.id}/<agent> is shared, so commit the work there. ` +
      (unlanded.length > 0 ? `Unlanded: ${listed(unlanded)}.` : 'No branch has unlanded work.'),
  );
}

async function defaultBranch({ teamCopies, copy, main }: Turn): Promise<string> {
  const unlanded = await unlandedCopies(teamCopies, main);
  const [first, second] = unlanded;
  if (!first || (copy && unlanded.includes(copy))) return 'HEAD';
  if (second)
    fail(`give \`branch\`, since several have unlanded work: ${listed(unlanded.map(({ branch }) => branch))}.`);
  return first.branch;
}
