import {
  type GuardEvent,
  type GuardResponses,
  inEnglish,
  type MergeShipment,
  ok,
  type Preview,
  say,
  type ShipOutcome,
  type ToolArguments,
  worded,
} from '@lampson/contracts';
import { sync } from '../copies/sync.ts';
import type { MemberContext } from '../objectives/member-context.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import { unlandedWork } from '../objectives/unlanded.ts';
import { short } from '../repository/git.ts';
import { changesBetween, commitsOf } from '../repository/history.ts';
import type { Repository } from '../repository/repository.ts';
import { fail } from '../results/failure.ts';
import { listed } from '../results/wording.ts';
import { commitAsPerson, personIdentity } from './as-person.ts';
import { checkResultOf, failedCheck, isWaived } from './check.ts';
import { chooseBranch } from './choose-branch.ts';
import { type Intent, intentOf } from './intents.ts';
import { land, type Landing, resumeLanding } from './land.ts';
import { cannotShip, notShipped } from './outcome.ts';
import { withoutDropped } from './own-work.ts';
import { withPersonCommits } from './person-commits.ts';
import { type MergePlan, planMerge } from './plan-merge.ts';
import { changesOf, unlandedBranches } from './preview.ts';
import { advanceBaseline, commitSharedChanges } from './shared-folder.ts';
import { commitSquashed } from './squash.ts';

/** How often a merge is worked out anew because the person committed while it was being checked. */
const MOST_ATTEMPTS = 5;

export async function proposeMerge(
  turn: MemberTurn,
  repository: Repository,
  request: ToolArguments<'ship'>,
): Promise<GuardResponses['propose']> {
  const { main, layout, copy, caller } = turn;
  const { branch, tip: chosen } = await (layout === 'shared'
    ? commitSharedChanges(turn, repository, request.message)
    : chooseBranch(turn, repository, request));
  const own = await withoutDropped(turn, repository, branch, chosen);
  const { tip, events } = await withPersonCommits(turn, repository, { branch, tip: own });
  const plan = await planMerge(turn, repository, { branch, tip });
  if (!plan)
    fail(
      `nothing to merge, since ${main} already has all that is committed on ${branch}. ${await remaining(turn)} ${await uncommitted(turn)}`.trim(),
    );
  const { check } = plan;
  if (check?.failure) {
    const { sentBack } = turn.objective;
    const waived = await isWaived(turn, repository, plan.mainTip);
    const insists = sentBack.has(check.tree);
    sentBack.add(check.tree);
    if (!waived || !insists) return failedCheck(turn, branch, check, waived);
  }
  const shipment: MergeShipment = {
    action: 'merge',
    branch,
    tip,
    onto: plan.mainTip,
    message: request.message?.trim() || (await defaultMessage(turn, repository, branch, tip)),
    ...(check?.failure && { failing: true }),
    ...(turn.team.squash && { squash: true }),
  };
  turn.objective.proposedOn.set(tip, plan.mainTip);
  const { sharedWith } = turn.objective.record.value;
  return {
    kind: 'proposal',
    shipment,
    preview: await previewMerge(turn, repository, shipment, plan),
    events: [...(copy?.events.takeFor(`${caller.turn}-${tip}`) ?? []), ...events],
    ...(check && { check: checkResultOf(branch, check) }),
    ...(sharedWith && { sharedWith }),
  };
}

export async function previewMerge(
  member: MemberContext,
  repository: Repository,
  { branch, tip, squash }: MergeShipment,
  { mainTip, tree, check }: MergePlan,
): Promise<Preview> {
  const [changes, unlanded] = await Promise.all([
    changesOf(repository.hub.git, tip, [mainTip], [mainTip, tree]),
    unlandedBranches(member),
  ]);
  return {
    branch,
    into: member.main,
    ...changes,
    check: check && { command: check.command, passed: !check.failure, output: check.output },
    ...(squash && { squash }),
    unlanded,
  };
}

async function defaultMessage(
  { team, layout, objective, main }: MemberContext,
  { hub }: Repository,
  branch: string,
  tip: string,
): Promise<string> {
  if (!team.squash) return layout === 'shared' ? `Merge O-${objective.number}` : `Merge branch '${branch}'`;
  const [only, ...others] = await commitsOf(hub.git, tip, [await hub.follow(main)], 2);
  return (others.length === 0 && only?.subject) || `Changes of O-${objective.number}`;
}

/** The outcome of a merge that an earlier call had begun to land. Null when it did not land, and has left no trace. */
export async function resumeMerge(
  member: MemberContext,
  repository: Repository,
  shipment: MergeShipment,
  name: string,
): Promise<ShipOutcome | null> {
  const landing = landingOf(member, repository, shipment, name);
  const landed = landing.intent.value && (await repository.merging(() => resumeLanding(landing)));
  return landed && shipped(member, repository, shipment, landed, []);
}

/** Lands exactly `tip`, on main as it is now. */
export async function shipMerge(
  member: MemberContext,
  repository: Repository,
  shipment: MergeShipment,
  name: string,
): Promise<ShipOutcome> {
  const { main, objective } = member;
  const { branch, tip, message, failing } = shipment;
  const { env, events } = await personIdentity(repository.checkout, shipment.by);
  const landing = landingOf(member, repository, shipment, name);
  const ended = await repository.merging(async (): Promise<Intent | ShipOutcome> => {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const plan = await planMerge(member, repository, shipment);
      if (!plan) {
        const reason = say('shipping.notNeeded', { main, branch });
        return notShipped(reason, ok(`${inEnglish(reason)} ${await remaining(member)}`.trim()));
      }
      const { mainTip, tree, check } = plan;
      if (check?.failure && !(failing && (await isWaived(member, repository, mainTip)))) {
        const { result, ...checked } = await failedCheck(member, branch, check, false);
        return {
          ...notShipped(say('shipping.checkFails', { command: check.command, main }), result),
          check: checked.check,
        };
      }
      await repository.copyToCheckout(plan.trial);
      const to = await (shipment.squash
        ? commitSquashed(repository, { tree, mainTip, tip, message }, env)
        : commitAsPerson(repository.checkout, { tree, parents: [mainTip, tip], message }, env));
      const intent = { from: mainTip, to, ...(check && { check: checkResultOf(main, check) }) };
      objective.signal.throwIfAborted();
      if (await land(landing, intent)) return intent;
    }
    return cannotShip(
      say('shipping.keptMoving', { main }),
      `${main} kept moving while ${branch} was being merged, so nothing was merged. Ship again.`,
    );
  });
  return 'kind' in ended ? ended : shipped(member, repository, shipment, ended, events);
}

function landingOf(
  { main, objective, layout }: MemberContext,
  repository: Repository,
  { tip }: MergeShipment,
  name: string,
): Landing<Intent> {
  return { repository, main, intent: intentOf(objective, name, tip), filesInPlace: layout === 'shared' };
}

async function shipped(
  member: MemberContext,
  repository: Repository,
  { branch, tip }: MergeShipment,
  landed: Intent,
  events: GuardEvent[],
): Promise<ShipOutcome> {
  const { main, copy, objective } = member;
  const { check } = landed;
  const summary = say('shipping.merged', { branch, tip: short(tip), main, commit: short(landed.to) });
  const verdict = check
    ? `The check (\`${check.command}\`) ${check.passed ? 'passed' : 'failed'} on this tree, so do not run it again.`
    : `The ${member.words.owner} has no check.`;
  // Main has moved, and no later failure may hide that.
  const aside = (error: Error): string => `(${error.message})`;
  const state =
    member.layout === 'shared'
      ? await advanceBaseline(objective, repository, tip).catch(aside)
      : copy?.exists && !objective.isClosed && (await sync(copy, main).catch(aside));
  const text = [`${inEnglish(summary)}.`, verdict, await remaining(member).catch(aside), state]
    .filter(Boolean)
    .join(' ');
  const files = await changesBetween(repository.checkout.git, landed.from, landed.to).then(
    (changes) => changes.map(({ path }) => path),
    () => null,
  );
  return { kind: 'shipped', commit: landed.to, ...worded({ summary }), text, events, check, files };
}

async function uncommitted({ project, objective, caller, layout }: MemberTurn): Promise<string> {
  const work = layout === 'copies' ? await unlandedWork(project, objective.number, caller.team) : [];
  return work
    .filter((each) => each.uncommitted.length > 0)
    .map((each) => `${each.agent} has not committed ${listed(each.uncommitted)}.`)
    .join(' ');
}

async function remaining(turn: MemberContext): Promise<string> {
  if (turn.layout !== 'copies') return '';
  const branches = await unlandedBranches(turn);
  return branches.length > 0 ? `Still unlanded: ${listed(branches)}.` : 'No branch is left unlanded.';
}
