import { join } from 'node:path';
import type { GuardResponses, Shipment, ToolArguments } from '@lampson/contracts';
import { sync } from '../copies/sync.ts';
import type { Turn } from '../objectives/turn.ts';
import { short } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import { Stored } from '../state/stored.ts';
import { listed, reject, result } from '../tools/wording.ts';
import { chooseBranch } from './choose-branch.ts';
import { commitMerge, type Intent, moveMain, personIdentity } from './land.ts';
import { planMerge } from './plan-merge.ts';
import { changesOf, unlandedBranches } from './preview.ts';
import { commitSharedChanges } from './shared-folder.ts';

type MergeShipment = Extract<Shipment, { action: 'merge' }>;

/** How often a merge is worked out anew because the person committed while it was being checked. */
const MOST_ATTEMPTS = 5;

export async function proposeMerge(
  turn: Turn,
  repository: Repository,
  request: ToolArguments<'ship'>,
): Promise<GuardResponses['propose']> {
  const { main, layout } = turn;
  const { branch, tip } = await (layout === 'shared'
    ? commitSharedChanges(turn, repository, request.message)
    : chooseBranch(turn, repository, request.branch));
  const plan = await planMerge(turn, repository, branch, tip);
  if (!plan)
    reject(
      `ERROR: nothing to merge, since ${main} already has all that is committed on ${branch}. ${await remaining(turn)}`.trim(),
    );
  const [changes, unlanded] = await Promise.all([
    changesOf(repository.hub.git, tip, [plan.mainTip], [plan.mainTip, plan.tree]),
    unlandedBranches(turn),
  ]);
  const message =
    request.message?.trim() || (layout === 'shared' ? `Merge O-${turn.objective.number}` : `Merge branch '${branch}'`);
  return {
    kind: 'proposal',
    shipment: { action: 'merge', branch, tip, message },
    preview: { branch, into: main, ...changes, check: plan.check, unlanded },
  };
}

/** Lands exactly `tip`, on main as it is now. */
export async function shipMerge(
  turn: Turn,
  repository: Repository,
  shipment: MergeShipment,
  callId: string,
): Promise<GuardResponses['ship']> {
  const { main, copy, objective, seat } = turn;
  const { branch, tip } = shipment;
  const intent = new Stored<Intent | null>(
    join(objective.folder, 'intents', `${seat.turn}-${callId}-${tip}.json`),
    null,
  );
  const { env, events } = await personIdentity(repository.checkout, shipment.by);
  const landed = await repository.merging(async () => {
    if (intent.value && (await moveMain(turn, repository, intent.value, true))) return intent.value;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const plan = await planMerge(turn, repository, branch, tip);
      if (!plan) return null;
      const next = await commitMerge(repository, plan, tip, shipment.message, env);
      turn.signal.throwIfAborted();
      intent.set(next);
      if (await moveMain(turn, repository, next, false)) return next;
    }
    return reject(`ERROR: ${main} kept moving while ${branch} was being merged, so nothing was merged. Ship again.`);
  });
  if (!landed)
    return result(
      `${main} already has this work of ${branch}, so no merge was needed. ${await remaining(turn)}`.trim(),
    );

  const summary = `Merged ${branch} (${short(tip)}) into ${main} as ${short(landed.to)}`;
  const check = landed.checked
    ? `The check (\`${turn.team.check}\`) passed on this tree, so do not run it again.`
    : 'The team has no check.';
  // Main has moved, and no later failure may hide that.
  const aside = (error: Error): string => `(${error.message})`;
  const state = copy?.exists ? await sync(copy, main).catch(aside) : '';
  const text = [`${summary}.`, check, await remaining(turn).catch(aside), state].filter(Boolean).join(' ');
  return { kind: 'shipped', commit: landed.to, summary, text, events };
}

async function remaining(turn: Turn): Promise<string> {
  if (turn.layout !== 'copies') return '';
  const branches = await unlandedBranches(turn);
  return branches.length > 0 ? `Still unlanded: ${listed(branches)}.` : 'No branch is left unlanded.';
}
