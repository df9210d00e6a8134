import { objectiveRef, type PullRequest, type PullRequestDraft } from '@lampson/contracts';
import { compareLink, type Forge, forgeOf } from '@lampson/rules';
import type { MemberTurn } from '../objectives/member-turn.ts';
import type { Checkout } from '../repository/checkout.ts';
import { gitEnvironment, headRef } from '../repository/git.ts';
import { type Captured, capture } from '../sandbox/process.ts';
import { isInstalled } from '../state/installed.ts';

const GH_SECONDS = 60;
/** GitHub takes 256 characters in a title, and 65,536 in a body. */
const MOST_CHARS = { title: 250, body: 60_000 };
const MOST_COMMITS = 50;
/** A stranger's fork may have a branch of the same name. */
const OWN_URL = ['--json=url,isCrossRepository', '--jq=.[] | select(.isCrossRepository | not) | .url'];

/** The lead's `message` is its title and text. Without one it is made of the commits, which are published anyway. */
export async function draftPullRequest(
  { objective, main }: MemberTurn,
  { git }: Checkout,
  base: string,
  message = '',
): Promise<PullRequestDraft> {
  const log = [
    'rev-list',
    '--no-merges',
    '--reverse',
    '--no-commit-header',
    '--format=%s',
    `--max-count=${MOST_COMMITS}`,
  ];
  const subjects = ((await git.ask([...log, `${headRef(base)}..${headRef(main)}`])) ?? '').split('\n').filter(Boolean);
  const [first, ...rest] = message.trim().split('\n');
  const title = first?.trim() || [objectiveRef(objective.number), ...subjects.slice(0, 1)].join(': ');
  const body = rest.join('\n').trim() || subjects.map((subject) => `- ${subject}`).join('\n');
  return {
    base,
    title: title.slice(0, MOST_CHARS.title).toWellFormed(),
    body: body.slice(0, MOST_CHARS.body).toWellFormed(),
  };
}

/** As git resolves the remote, or else as it is configured, since `insteadOf` and `pushurl` may lead to a mirror. */
export async function forgeOfRemote(checkout: Checkout, remote: { name: string; url: string }): Promise<Forge | null> {
  const configured = async (key: string): Promise<Forge | null> =>
    forgeOf((await checkout.porcelain().getConfig(`remote.${remote.name}.${key}`)).value ?? '');
  return forgeOf(remote.url) ?? (await configured('pushurl')) ?? configured('url');
}

/**
 * Opens it through the person's `gh`, or else gives the page on which they can, with what `gh` said. GitHub takes one
 * open pull request for a branch, so a repeat after a crash or a second push finds the first.
 */
export async function openPullRequest(
  forge: Forge,
  branch: string,
  { base, title, body }: PullRequestDraft,
): Promise<{ pullRequest: PullRequest; complaint: string }> {
  const link = { url: compareLink(forge, base, branch), opened: false };
  if (forge.kind !== 'github' || !isInstalled('gh')) return { pullRequest: link, complaint: '' };
  const which = [`--repo=${forge.host}/${forge.path}`, `--base=${base}`, `--head=${branch}`];
  const created = await gh(['pr', 'create', ...which, `--title=${title}`, '--body-file=-'], body);
  const url = urlIn(created) ?? urlIn(await gh(['pr', 'list', ...which, ...OWN_URL]));
  return url ? { pullRequest: { url, opened: true }, complaint: '' } : { pullRequest: link, complaint: created.stderr };
}

/** Outside the project, so that nothing which a member wrote there is read. It never throws: the push is done. */
function gh(args: string[], input?: string): Promise<Captured> {
  const env = { ...gitEnvironment(), GH_PROMPT_DISABLED: '1', GH_NO_UPDATE_NOTIFIER: '1', NO_COLOR: '1' };
  return capture({ argv: ['gh', ...args], cwd: '/', env }, { input, seconds: GH_SECONDS }).catch((error: Error) => ({
    code: null,
    stdout: Buffer.of(),
    stderr: error.message,
  }));
}

function urlIn({ code, stdout }: Captured): string | undefined {
  return code === 0 ? /^https?:\/\/\S+$/m.exec(stdout.toString())?.[0] : undefined;
}
