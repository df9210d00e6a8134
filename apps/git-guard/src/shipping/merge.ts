import type { GuardResponses, Shipment, ToolArguments } from '@lampson/contracts';
import { sync } from '../copies/sync.ts';
import type { Turn } from '../objectives/turn.ts';
import { unlandedWork } from '../objectives/unlanded.ts';
import { short } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import { listed, reject, result } from '../tools/wording.ts';
import { checkResultOf, type TreeCheck } from './check.ts';
import { chooseBranch } from './choose-branch.ts';
import { failedCheck, isWaived } from './failed-check.ts';
import { type Intent, intentOf } from './intents.ts';
import { commitAsPerson, moveMain, pathsOf, personIdentity } from './land.ts';
import { planMerge } from './plan-merge.ts';
import { changesOf, unlandedBranches } from './preview.ts';
import { commitSharedChanges, settleSharedFolder } from './shared-folder.ts';

type MergeShipment = Extract<Shipment, { action: 'merge' }>;

/** How often a merge is worked out anew because the person committed while it was being checked. */
const MOST_ATTEMPTS = 5;

export async function proposeMerge(
  turn: Turn,
  repository: Repository,
  request: ToolArguments<'ship'>,
): Promise<GuardResponses['propose']> {
  const { main, layout, copy, seat } = turn;
  const { branch, tip } = await (layout === 'shared'
    ? commitSharedChanges(turn, repository, request.message)
    : chooseBranch(turn, repository, request));
  const plan = await planMerge(turn, repository, branch, tip);
  if (!plan)
    reject(
      `ERROR: nothing to merge, since ${main} already has all that is committed on ${branch}. ${await remaining(turn)} ${await uncommitted(turn)}`.trim(),
    );
  const { check } = plan;
  if (check?.failure) {
    const { sentBack } = turn.objective;
    const waived = await isWaived(turn, repository, plan.mainTip);
    const insists = sentBack.has(check.tree);
    sentBack.add(check.tree);
    if (!waived || !insists) return failedCheck(turn, branch, check, waived);
  }
  const [changes, unlanded] = await Promise.all([
    changesOf(repository.hub.git, tip, [plan.mainTip], [plan.mainTip, plan.tree]),
    unlandedBranches(turn),
  ]);
  const message =
    request.message?.trim() || (layout === 'shared' ? `Merge O-${turn.objective.number}` : `Merge branch '${branch}'`);
  return {
    kind: 'proposal',
    shipment: { action: 'merge', branch, tip, message, ...(check?.failure && { failing: true }) },
    preview: {
      branch,
      into: main,
      ...changes,
      check: check && { command: check.command, passed: !check.failure, output: check.output },
      unlanded,
    },
    events: copy?.news.tell(`${seat.turn}-${tip}`) ?? [],
    ...(check && { check: checkResultOf(branch, check) }),
  };
}

/** Lands exactly `tip`, on main as it is now. */
export async function shipMerge(
  turn: Turn,
  repository: Repository,
  shipment: MergeShipment,
  callId: string,
): Promise<GuardResponses['ship']> {
  const { main, copy } = turn;
  const { branch, tip } = shipment;
  const { env, events } = await personIdentity(repository.checkout, shipment.by);
  const landed = await repository.merging(() => land(turn, repository, shipment, callId, env));
  if (!landed)
    return result(
      `${main} already has this work of ${branch}, so no merge was needed. ${await remaining(turn)}`.trim(),
    );
  if ('failed' in landed) return failedCheck(turn, branch, landed.failed, false);

  const { check } = landed;
  const summary = `Merged ${branch} (${short(tip)}) into ${main} as ${short(landed.to)}`;
  const verdict = check
    ? `The check (\`${check.command}\`) ${check.passed ? 'passed' : 'failed'} on this tree, so do not run it again.`
    : 'The team has no check.';
  // Main has moved, and no later failure may hide that.
  const aside = (error: Error): string => `(${error.message})`;
  const state = copy?.exists ? await sync(copy, main).catch(aside) : '';
  const text = [`${summary}.`, verdict, await remaining(turn).catch(aside), state].filter(Boolean).join(' ');
  const files = await pathsOf(repository.checkout, landed).catch(() => null);
  return { kind: 'shipped', commit: landed.to, summary, text, events, check, files };
}

/** Null when main has the work already. */
async function land(
  turn: Turn,
  repository: Repository,
  { branch, tip, message, failing }: MergeShipment,
  callId: string,
  env: Record<string, string>,
): Promise<Intent | { failed: TreeCheck } | null> {
  const { main, objective, seat, layout } = turn;
  const { checkout } = repository;
  const carryOut = async (intent: Intent, resumed: boolean): Promise<boolean> => {
    const filesInPlace = layout === 'shared';
    const moved = await moveMain(repository, main, intent, { resumed, filesInPlace });
    if (moved && filesInPlace)
      await settleSharedFolder(turn, repository, tip, await pathsOf(checkout, intent), intent.to);
    return moved;
  };
  const written = intentOf(objective, `${seat.turn}-${callId}-${tip}`);
  if (written.value && (await carryOut(written.value, true))) return written.value;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const plan = await planMerge(turn, repository, branch, tip);
    if (!plan) return null;
    const { mainTip, tree, check } = plan;
    if (check?.failure && !(failing && (await isWaived(turn, repository, mainTip)))) return { failed: check };
    await repository.handOver(plan.trial);
    const to = await commitAsPerson(checkout, { tree, parents: [mainTip, tip], message }, env);
    const intent = { from: mainTip, to, ...(check && { check: checkResultOf(main, check) }) };
    turn.signal.throwIfAborted();
    written.set(intent);
    if (await carryOut(intent, false)) return intent;
  }
  return reject(`ERROR: ${main} kept moving while ${branch} was being merged, so nothing was merged. Ship again.`);
}

async function uncommitted({ project, objective, seat, layout }: Turn): Promise<string> {
  const work = layout === 'copies' ? await unlandedWork(project, objective.number, seat.team) : [];
  return work
    .filter((each) => each.uncommitted.length > 0)
    .map((each) => `${each.agent} has not committed ${listed(each.uncommitted)}.`)
    .join(' ');
}

async function remaining(turn: Turn): Promise<string> {
  if (turn.layout !== 'copies') return '';
  const branches = await unlandedBranches(turn);
  return branches.length > 0 ? `Still unlanded: ${listed(branches)}.` : 'No branch is left unlanded.';
}
