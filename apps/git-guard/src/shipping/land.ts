import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { GuardEvent } from '@lampson/contracts';
import type { Turn } from '../objectives/turn.ts';
import type { Checkout } from '../repository/checkout.ts';
import { AS_LAMPSON, committingAs, type Identity, type Git, headRef } from '../repository/git.ts';
import { changesBetween } from '../repository/history.ts';
import type { Repository } from '../repository/repository.ts';
import { reject } from '../tools/wording.ts';
import type { MergePlan } from './plan-merge.ts';
import { settleSharedFolder } from './shared-folder.ts';

/** Written down before main is touched, so that a crash is finished and never repeated. */
export interface Intent {
  from: string;
  to: string;
  tip: string;
  checked: boolean;
}

/** The environment that commits as the person. Where git knows nobody, it is Lampson, and the person is told. */
export async function personIdentity(
  { git }: Checkout,
  approver?: Identity,
): Promise<{ env: Record<string, string>; events: GuardEvent[] }> {
  if (approver) return { env: committingAs(approver), events: [] };
  if (await git.ask(['var', 'GIT_COMMITTER_IDENT'])) return { env: {}, events: [] };
  const text = 'git does not know your name, so Lampson used its own. Set user.name and user.email with git config.';
  return { env: AS_LAMPSON, events: [{ kind: 'notice', text }] };
}

/** Makes the merge commit in the person's repository, as them and signed if they sign. No branch moves yet. */
export async function commitMerge(
  repository: Repository,
  plan: MergePlan,
  tip: string,
  message: string,
  env: Record<string, string>,
): Promise<Intent> {
  const { git } = repository.checkout;
  const [signs] = await Promise.all([
    git.ask(['config', '--type=bool', 'commit.gpgSign']),
    repository.handOver(plan.trial),
  ]);
  const args = ['commit-tree', ...(signs === 'true' ? ['--gpg-sign'] : []), '-p', plan.mainTip, '-p', tip, plan.tree];
  const { code, stdout, stderr } = await git.attempt(args, { env, input: `${message}\n`, seconds: 120 });
  if (code !== 0)
    reject(`ERROR: the merge commit could not be made in the person's name, and only they can mend that: ${stderr}`);
  return { from: plan.mainTip, to: stdout.toString().trim(), tip, checked: plan.check !== null };
}

/** Moves main as intended, or finishes doing so. False when main has meanwhile gone elsewhere. */
export async function moveMain(turn: Turn, repository: Repository, intent: Intent, resumed: boolean): Promise<boolean> {
  const { checkout } = repository;
  const { main } = turn;
  const { from, to } = intent;
  const mainTip = async (): Promise<string> => (await checkout.git.commitOf(headRef(main))) ?? '';
  const paths = async (): Promise<string[]> => (await changesBetween(checkout.git, from, to)).map(({ path }) => path);

  if ((await mainTip()) === from) {
    const holder = turn.layout === 'copies' ? await checkout.holderOf(main) : null;
    if (holder && resumed) await stageWritten(holder, checkout, to, await paths());
    repository.landings += 1;
    // Only a fast-forward spares ignored files; a merge commit made by `git merge` overwrites them even when told not to.
    const { code, stderr } = await (holder
      ? holder.attempt(
          ['merge', '--quiet', '--ff-only', '--no-overwrite-ignore', '--no-autostash', '--no-verify-signatures', to],
          {
            config: [`branch.${main}.mergeOptions=`],
          },
        )
      : checkout.git.attempt(['update-ref', '-m', 'merge by Lampson', headRef(main), to, from]));
    repository.landings += 1;
    if (code !== 0 && (await mainTip()) === from) {
      reject(`ERROR: git refused the merge in the person's copy, so nothing was merged. Tell the person: ${stderr}`);
    }
  }
  if (!(await checkout.git.contains(await mainTip(), to))) return false;
  if (turn.layout === 'shared') await settleSharedFolder(turn, repository, intent.tip, await paths(), to);
  return true;
}

/** After a crash in mid-checkout, files that already have their new content would pass for the person's loose edits. */
async function stageWritten(holder: Git, { paths: { gitDir } }: Checkout, to: string, paths: string[]): Promise<void> {
  const env = { GIT_INDEX_FILE: join(gitDir, 'lampson-index-recovery') };
  await holder.run(['read-tree', to], { env });
  await holder.attempt(['update-index', '-q', '--ignore-submodules', '--refresh'], { env });
  const differing = new Set(await holder.fields(['diff-files', '--name-only', '-z', '--ignore-submodules'], { env }));
  rmSync(env.GIT_INDEX_FILE);
  const added = new Set(await holder.fields(['ls-tree', '-r', '--name-only', '-z', to]));
  const input = paths
    .filter((path) => added.has(path) && !differing.has(path))
    .map((path) => `${path}\0`)
    .join('');
  await holder.run(['update-index', '--add', '--replace', '-z', '--stdin'], { input });
}
