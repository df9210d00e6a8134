import { memberBranch, type ToolArguments } from '@lampson/contracts';
import { agentIdOf } from '@lampson/rules';
import { isArchiveOf } from '../copies/archive.ts';
import type { Copy } from '../copies/copy.ts';
import { publishOrNotify } from '../copies/publish.ts';
import { forgetStatus, isClean, statusOf } from '../copies/status.ts';
import { authorVariables } from '../objectives/member-policy.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import { unlandedCopies } from '../objectives/unlanded.ts';
import { headRef } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import { fail } from '../results/failure.ts';
import { listed } from '../results/wording.ts';

export interface Chosen {
  branch: string;
  tip: string;
}

/**
 * What a member means by `branch`: a branch of the team or of its archive, an agent, or a commit of such a branch. If
 * that is its own, its loose changes are committed first. The other lanes' branches hold other objectives' work, so
 * `team/<team>/<agent>` means that agent's in this lane.
 */
export async function chooseBranch(
  turn: MemberTurn,
  repository: Repository,
  { branch: name, message }: ToolArguments<'ship'>,
): Promise<Chosen> {
  const { teamCopies, team, laneName, main } = turn;
  const { hub } = repository;
  const wanted = name?.trim().replace(/^refs\/heads\//, '') || (await defaultBranch(turn));
  if (wanted === main)
    fail(`\`branch\` names the work that lands on ${main}, so it is never ${main}. Leave it out to land your own.`);
  const copy =
    wanted === 'HEAD'
      ? turn.copy
      : teamCopies.find(({ branch, owner: { agent } }) =>
          [branch, memberBranch(team.id, agent), agent].includes(agentIdOf(wanted)),
        );
  if (copy && copy === turn.copy) await commitLoose(turn, copy, message);
  const branch = copy?.branch ?? wanted;
  const tip = isTheTeams(turn, branch) ? hub.tipOf(branch) : null;
  if (tip) return { branch, tip };

  const commit = /^[\w/-]{1,200}(?:[~^]\d*)*$/.test(wanted) ? await hub.git.commitOf(wanted) : null;
  if (commit) {
    const patterns = [`team/${laneName}/`, `archive/${team.id}/`, `archive/${team.id}.*/*`].map(headRef);
    const containing = await hub.git.lines([
      'for-each-ref',
      '--format=%(refname:lstrip=2)',
      '--contains',
      commit,
      ...patterns,
    ]);
    const holders = containing.filter((each) => isTheTeams(turn, each));
    const holder = holders.find((each) => hub.tipOf(each) === commit) ?? holders[0];
    if (holder) return { branch: holder, tip: commit };
  }
  const unlanded = (await unlandedCopies(teamCopies, main)).map((each) => each.branch);
  return fail(
    (turn.isSolo
      ? `${wanted} cannot be shipped. Only ${turn.copy?.branch} lands, so commit the work there. `
      : `${wanted} is not a branch of this ${team.parallel > 1 ? 'objective' : 'team'}. Only team/${laneName}/<agent> is shared, so commit the work there. `) +
      (unlanded.length > 0 ? `Unlanded: ${listed(unlanded)}.` : 'No branch has unlanded work.'),
  );
}

/** All solo agents go by one team id, so of its branches each has only its own and the archives that it was told of. */
function isTheTeams({ team, laneName, isSolo, teamCopies, objective }: MemberTurn, branch: string): boolean {
  const starts = [`team/${laneName}/`, `archive/${team.id}/`, `archive/${team.id}.`];
  if (!starts.some((start) => branch.startsWith(start))) return false;
  if (!isSolo || objective.opening.archived.includes(branch)) return true;
  const [, lane = ''] = branch.split('/');
  return teamCopies.some((copy) => copy.branch === branch || isArchiveOf({ ...copy.owner, team: lane }, branch));
}

async function defaultBranch({ teamCopies, copy, main }: MemberTurn): Promise<string> {
  const unlanded = await unlandedCopies(teamCopies, main);
  const [first, second] = unlanded;
  if (!first || (copy && unlanded.includes(copy))) return 'HEAD';
  if (second)
    fail(`give \`branch\`, since several have unlanded work: ${listed(unlanded.map(({ branch }) => branch))}.`);
  return first.branch;
}

/** More new files than this are most likely installed packages or build output that nothing ignores. */
const MOST_NEW_FILES = 500;
const UNMERGED = 47;
const TOO_MANY = 48;

const COMMIT = `[ -z "$(git ls-files --unmerged)" ] || exit ${UNMERGED}
[ "$(git ls-files -z --others --exclude-standard | tr -cd '\\0' | wc -c)" -le ${MOST_NEW_FILES} ] || exit ${TOO_MANY}
git add --all && { git diff --cached --quiet || git commit --quiet --cleanup=whitespace --file -; }`;

/** Commits what the member has left loose in its own copy, under its own name. */
async function commitLoose(turn: MemberTurn, copy: Copy, message: string | undefined): Promise<void> {
  if (!copy.exists) return;
  forgetStatus(copy);
  const status = await statusOf(copy);
  if (isClean(status) || status.head !== copy.branch) return;
  const policy = { ...copy.policy, env: { ...copy.policy.env, ...authorVariables(turn) } };
  const input = message?.trim() || `Changes of O-${turn.objective.number}`;
  const { code, stderr } = await copy.exclusive(() =>
    turn.sandbox.script(policy, COMMIT, [], { input, signal: turn.signal }),
  );
  if (code === UNMERGED) fail('your copy has unresolved conflicts. Resolve them, `git add` them, and ship again.');
  if (code === TOO_MANY) {
    fail(
      `your copy has over ${MOST_NEW_FILES} new files, in ${listed(status.untracked)}, so nothing was committed. ` +
        'Put what does not belong in .gitignore, or commit them yourself, and ship again.',
    );
  }
  if (code !== 0) fail(`your changes could not be committed: ${stderr}`);
  await publishOrNotify([copy], turn.main);
}
