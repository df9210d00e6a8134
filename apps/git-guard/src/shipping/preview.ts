import type { Preview, WorkCall } from '@lampson/contracts';
import { bothEnds } from '@lampson/rules';
import type { MemberContext } from '../objectives/member-context.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import { unlandedCopies } from '../objectives/unlanded.ts';
import type { Git } from '../repository/git.ts';
import { commitsOf } from '../repository/history.ts';

const MOST_COMMITS = 200;
const MOST_FILES = 1_000;
const MOST_DIFF_BYTES = 1_500_000;

type Changes = Pick<Preview, 'commits' | 'files' | 'diff' | 'truncated'>;

export const NO_CHANGES: Changes = { commits: [], files: [], diff: '', truncated: false };

/** The commits that `tip` adds to `known`, and the net change between two trees. */
export async function changesOf(
  git: Git,
  tip: string,
  known: string[],
  [from, to]: [string, string],
): Promise<Changes> {
  const [commits, change] = await Promise.all([commitsOf(git, tip, known, MOST_COMMITS + 1), netChange(git, from, to)]);
  const truncated = change.truncated || commits.length > MOST_COMMITS;
  return { ...change, commits: commits.slice(-MOST_COMMITS), truncated };
}

/** Uses `diff-tree`, which unlike `git diff` runs no diff driver that a member's files could name. */
export async function netChange(git: Git, from: string, to: string): Promise<Omit<Changes, 'commits'>> {
  const compare = ['diff-tree', '-r', '--no-renames', '--ignore-submodules=none'];
  const [counts, patch] = await Promise.all([
    git.fields([...compare, '--numstat', '-z', from, to]),
    git.attempt([...compare, '--patch', from, to], { maxBytes: MOST_DIFF_BYTES, config: ['core.quotePath=false'] }),
  ]);
  const files = counts.slice(0, MOST_FILES).map((line) => {
    const [add, del, ...path] = line.split('\t');
    return { path: path.join('\t'), add: Number(add) || 0, del: Number(del) || 0 };
  });
  return {
    files,
    diff: patch.stdout.subarray(0, MOST_DIFF_BYTES).toString().replaceAll('\0', '␀'),
    truncated: counts.length > MOST_FILES || patch.code !== 0,
  };
}

export async function unlandedBranches({ teamCopies, main }: MemberContext): Promise<string[]> {
  return (await unlandedCopies(teamCopies, main)).map(({ branch }) => branch);
}

export async function commandPreview(turn: MemberTurn, call: WorkCall): Promise<Preview> {
  const command =
    'path' in call.args
      ? `${'append' in call.args && call.args.append ? 'append to' : call.tool} ${call.args.path}`
      : 'command' in call.args
        ? call.args.command
        : '';
  const diff = textOf(call);
  return {
    ...NO_CHANGES,
    branch: '',
    into: turn.project.path,
    check: null,
    command,
    diff: bothEnds(diff, MOST_DIFF_BYTES).replaceAll('\0', '␀'),
    truncated: diff.length > MOST_DIFF_BYTES,
    unlanded: await unlandedBranches(turn),
  };
}

function textOf(call: WorkCall): string {
  if (call.tool === 'write') return call.args.content.replace(/^/gm, '+');
  if (call.tool === 'edit')
    return `${call.args.old_string.replace(/^/gm, '-')}\n${call.args.new_string.replace(/^/gm, '+')}`;
  return '';
}
