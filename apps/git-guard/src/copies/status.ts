import { digest, stampOf } from '../state/disk.ts';
import type { Copy } from './copy.ts';

export interface CopyStatus {
  commit: string;
  /** The branch that is checked out, or "(detached)". */
  head: string;
  /** Tracked paths with uncommitted changes. */
  changed: string[];
  untracked: string[];
}

const STATUS = 'git status --porcelain=v2 --branch --no-renames --no-ahead-behind --untracked-files=normal -z';
/** How many fields come before the path, by the kind of line. */
const FIELDS_BEFORE_PATH: Record<string, number> = { '1': 8, u: 10 };

const GIT_FATAL = 128;

/** A git directory that git itself rejects is rebuilt on the way. */
export async function statusOf(copy: Copy): Promise<CopyStatus> {
  const first = await copy.attempt(STATUS);
  if (first.code === GIT_FATAL) await copy.alone(() => copy.rebuild());
  return parse(first.code === 0 ? first.stdout.toString() : await copy.run(STATUS));
}

export function isClean({ changed, untracked }: CopyStatus): boolean {
  return changed.length + untracked.length === 0;
}

function parse(output: string): CopyStatus {
  const status: CopyStatus = { commit: '', head: '', changed: [], untracked: [] };
  for (const line of output.split('\0')) {
    const fields = line.split(' ');
    const before = FIELDS_BEFORE_PATH[fields[0] ?? ''];
    if (line.startsWith('# branch.oid ')) status.commit = fields[2] ?? '';
    else if (line.startsWith('# branch.head ')) status.head = fields[2] ?? '';
    else if (line.startsWith('? ')) status.untracked.push(line.slice(2));
    else if (before !== undefined) status.changed.push(fields.slice(before).join(' '));
  }
  return status;
}

/** Changes when another branch is checked out, and costs no process. */
export function headStamp({ gitDir }: Copy): string {
  return stampOf(gitDir, ['HEAD']);
}

/** A model that checks out main in its copy and merges there would believe that its work has landed. */
export async function warnOffBranch(copy: Copy): Promise<string[]> {
  const head = (await copy.attempt('git branch --show-current')).stdout.toString().trim();
  if (head === '' || head === copy.branch) return [];
  return [
    `Note: this ${head} is private to your copy. Only commits on ${copy.branch} are shared, and only \`ship\` lands them.`,
  ];
}

/** Whether the member has commits, away from its branch, that no published branch has. */
export async function hasStrayCommits(copy: Copy, main: string): Promise<boolean> {
  const stray = 'git rev-list --max-count=1 HEAD --not "$1" --branches="team/*" --branches="archive/*" --';
  return (await copy.run(stray, [main])) !== '';
}

export const FINGERPRINT_SECONDS = 30;

const LOOSE_CONTENT = `git diff-index --patch --full-index HEAD | cksum
git ls-files -z --others --exclude-standard | xargs -0 cksum -- 2>&1 | cksum`;

/** Differs exactly when the copy's commit, or the content of a file that git does not ignore, differs. */
export async function fingerprintOf(copy: Copy, known?: CopyStatus): Promise<string> {
  const status = known ?? parse((await copy.attempt(STATUS)).stdout.toString());
  return isClean(status)
    ? status.commit
    : `${status.commit}+${digest((await copy.attempt(LOOSE_CONTENT, [], { seconds: FINGERPRINT_SECONDS })).stdout)}`;
}
