import { digest, stampOf } from '../state/disk.ts';
import { surveyOf, WhileUnchanged } from '../state/survey.ts';
import { type Copy, ScriptFailure } from './copy.ts';

export interface CopyStatus {
  commit: string;
  /** The branch that is checked out, or "(detached)". */
  head: string;
  /** Tracked paths with uncommitted changes. */
  changed: string[];
  untracked: string[];
  ignoredFolders: string[];
}

const STATUS =
  'exec git status --porcelain=v2 --branch --no-renames --no-ahead-behind --untracked-files=normal --ignored=matching -z';
/** How many fields come before the path, by the kind of line. */
const FIELDS_BEFORE_PATH: Record<string, number> = { '1': 8, u: 10 };

const GIT_FATAL = 128;

const HISTORY = new Set(['objects/', 'logs/', 'lfs/']);

/** What git last said of a copy. */
class StatusCache {
  readonly status = new WhileUnchanged<CopyStatus>();
  readonly fingerprint = new WhileUnchanged<string>();
  ignoredFolders = new Set<string>();
}

const caches = new WeakMap<Copy, StatusCache>();

function cacheOf(copy: Copy): { last: StatusCache; surveys: (string | null)[] } {
  const last = caches.get(copy) ?? new StatusCache();
  caches.set(copy, last);
  const objects = stampOf(copy.gitDir, ['objects', 'objects/info/alternates']);
  return { last, surveys: [surveyOf(copy.path, last.ignoredFolders), surveyOf(copy.gitDir, HISTORY), objects] };
}

/** While no file has changed, this runs no process. */
function askStatus(copy: Copy): Promise<CopyStatus> {
  const { last, surveys } = cacheOf(copy);
  return last.status.of(surveys, async () => {
    const status = parse(await copy.run(STATUS));
    last.ignoredFolders = new Set(status.ignoredFolders);
    return status;
  });
}

/** A git directory that git itself rejects is rebuilt on the way. */
export function statusOf(copy: Copy): Promise<CopyStatus> {
  return askStatus(copy).catch(async (error: unknown) => {
    if (!(error instanceof ScriptFailure)) throw error;
    if (error.exitCode === GIT_FATAL) await copy.exclusive(() => copy.rebuild());
    return askStatus(copy);
  });
}

/** Before files are overwritten or removed on its word, git is asked anew: some file systems keep coarse times. */
export function forgetStatus(copy: Copy): void {
  caches.delete(copy);
}

export function isClean({ changed, untracked }: CopyStatus): boolean {
  return changed.length + untracked.length === 0;
}

function parse(output: string): CopyStatus {
  const status: CopyStatus = { commit: '', head: '', changed: [], untracked: [], ignoredFolders: [] };
  for (const line of output.split('\0')) {
    const fields = line.split(' ');
    const before = FIELDS_BEFORE_PATH[fields[0] ?? ''];
    if (line.startsWith('# branch.oid ')) status.commit = fields[2] ?? '';
    else if (line.startsWith('# branch.head ')) status.head = fields[2] ?? '';
    else if (line.startsWith('? ')) status.untracked.push(line.slice(2));
    else if (line.startsWith('! ') && line.endsWith('/')) status.ignoredFolders.push(line.slice(2));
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
  const stray =
    'git rev-list --ignore-missing --max-count=1 HEAD --not "$1" --branches="team/*" --branches="archive/*" --';
  return (await copy.run(stray, [main])) !== '';
}

export const FINGERPRINT_SECONDS = 30;

const LOOSE_CONTENT = `git diff-index --patch --full-index HEAD | cksum
git ls-files -z --others --exclude-standard | xargs -0 cksum -- 2>&1 | cksum`;

function noStatus(error: unknown): CopyStatus {
  if (error instanceof ScriptFailure) return parse('');
  throw error;
}

/** Differs exactly when the copy's commit, or the content of a file that git does not ignore, differs. */
export async function fingerprintOf(copy: Copy, known?: CopyStatus): Promise<string> {
  const status = known ?? (await askStatus(copy).catch(noStatus));
  if (isClean(status)) return status.commit;
  const { last, surveys } = cacheOf(copy);
  const content = await last.fingerprint.of(surveys, async () =>
    digest((await copy.attempt(LOOSE_CONTENT, [], { seconds: FINGERPRINT_SECONDS })).stdout),
  );
  return `${status.commit}+${content}`;
}
