import { mkdirSync, rmSync } from 'node:fs';
import { GuardError, type GuardEvent, type GuardRequest, laneName, say, type Team, worded } from '@lampson/contracts';
import { archiveWork, isArchiveOf, restartBranches, saveWork } from '../copies/archive.ts';
import type { Copy } from '../copies/copy.ts';
import { looseEditsNotice } from '../objectives/loose-edits.ts';
import { type Objective, type Opening, type Restart, teamKey } from '../objectives/objective.ts';
import { type Project, projectsFolder } from '../objectives/project.ts';
import { keepOutOfGit } from '../project-files/git-exclude.ts';
import { confirmedTeam } from '../project-files/index.ts';
import { Checkout, type CheckoutPaths } from '../repository/checkout.ts';
import { headRef } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import { deliveryStart } from './delivery-start.ts';
import { type Earlier, workLeftBy } from './left-work.ts';
import { mainSince } from './main-since.ts';
import { type Mains, planRestoration, type Restoration } from './restore-work.ts';

type Request = GuardRequest<'openObjective'>;

const UNCONFINED: GuardEvent = {
  kind: 'notice',
  ...worded({ text: say('guard.noSandbox') }),
};

export async function projectProblem(project: Project): Promise<{ problem: string | null }> {
  try {
    const paths = await project.findCheckout();
    if (paths) await new Checkout(paths).startingBranch();
    return { problem: null };
  } catch (error) {
    if (error instanceof GuardError) return worded({ problem: error.words });
    throw error;
  }
}

export function openObjective(project: Project, request: Request): Promise<Opening> {
  const { objective: number, team, lane = 1, turn, follows } = request;
  if (follows && follows.objective >= number)
    throw new GuardError('invalid', say('guard.followsLater', { number, follows: follows.objective }));
  const objective = project.objective(number);
  return project.exclusive(async () => {
    objective.requireOpen();
    if (objective.record.value.opening) return objective.opening;
    const earlier = project.latestOf(teamKey(team, lane));
    // The call of a cancelled objective can arrive after its successor's, and before the guard hears of the cancel.
    if (turn && earlier && earlier !== objective && !earlier.isClosed && turn < (earlier.record.value.openedBy ?? 0))
      throw new GuardError('fenced', say('guard.closed', { number }));
    const paths = await project.findCheckout();
    mkdirSync(projectsFolder(project.settings.home), { recursive: true, mode: 0o700 });
    objective.record.update({ lane, openedBy: turn, successors: [] });
    if (earlier && earlier !== objective) {
      await earlier.close();
      earlier.record.update({ successors: [...(earlier.record.value.successors ?? []), number] });
    }
    const opening = paths ? await openInGit(project, paths, request) : withoutGit();
    if (follows) opening.followUp ??= { restored: [], mainSince: '' };
    if (!project.settings.sandbox.enforced) opening.events.push(UNCONFINED);
    project.record.update({ latest: { ...project.record.value.latest, [teamKey(team, lane)]: number } });
    objective.record.update({ opening });
    if (earlier && earlier !== objective) rmSync(`${earlier.folder}/members`, { recursive: true, force: true });
    return opening;
  });
}

function withoutGit(): Opening {
  return { layout: 'plain', main: '', archived: [], events: [], checkout: null };
}

/** The objective that a follow-up takes work from. One that is still open keeps all of its own. */
async function followed(project: Project, { follows }: Request): Promise<Earlier | null> {
  const objective = follows?.closed && project.objective(follows.objective);
  if (!objective || !objective.record.value.opening?.checkout) return null;
  await objective.close();
  return { objective, team: follows.team };
}

async function openInGit(project: Project, paths: CheckoutPaths, request: Request): Promise<Opening> {
  const { objective: number, team } = request;
  const objective = project.objective(number);
  const starting = await new Checkout(paths).startingBranch();
  await keepOutOfGit(paths.top);
  const copies = await project.copiesIn(paths);
  const { repository } = copies;
  const earlier = await followed(project, request);
  const base = team.deliver === 'branch' ? starting : undefined;
  const main = base ? `lampson/O-${number}` : starting;
  if (base) await makeDeliveryBranch(repository, objective, { main, base }, earlier);
  objective.noteMain(await repository.hub.follow(main));

  const own = team.worktrees
    ? team.members.map(({ agent }) => copies.of(laneName(team.id, objective.lane), agent))
    : [];
  const events: GuardEvent[] = [];
  for (const copy of own) events.push(...(await saveWork(copy, main)), ...copy.events.takeFor(`O-${number}`));
  const restart = team.worktrees ? await archiveOnce(repository, objective, team, own, main) : null;

  let plan: Restoration = { starts: {}, taken: [], named: [] };
  if (earlier) {
    const { left, events: saved } = await workLeftBy({ project, copies, number, main }, earlier);
    plan = await planRestoration(repository, earlier.objective, left, { team, lane: objective.lane, main, base });
    await repository.show(plan.named);
    if (restart) objective.record.update({ restart: { ...restart, starts: plan.starts } });
    events.push(...saved);
  }
  if (restart) {
    await restartBranches(repository, own, main, plan.starts);
    const { copy_files } = confirmedTeam(project.settings.home, project.path, team);
    events.push(...(await looseEditsNotice(repository.checkout, main, copy_files)));
  }
  const archived = [...new Set([...(restart?.archived ?? []), ...plan.named])];
  return {
    layout: restart ? 'copies' : 'shared',
    main,
    archived: archived.filter((branch) => !plan.taken.includes(branch)),
    events,
    checkout: paths,
    ...(restart && { base }),
    ...(earlier && {
      follows: earlier.objective.number,
      followUp: {
        restored: Object.keys(plan.starts),
        mainSince: await mainSince(repository, earlier.objective, { main, base }),
      },
    }),
  };
}

async function makeDeliveryBranch(
  repository: Repository,
  { record }: Objective,
  { main, base }: Required<Mains>,
  earlier: Earlier | null,
): Promise<void> {
  const { checkout } = repository;
  if ((await checkout.git.commitOf(headRef(main))) === null) {
    const start = earlier && (await deliveryStart(repository, earlier.objective, { main, base }));
    if (start) record.update({ carriedTip: start });
    await checkout.porcelain().branch(['--no-track', main, start ?? headRef(base)]);
  }
  record.update({ baseTip: (await checkout.git.ask(['merge-base', headRef(main), headRef(base)])) ?? undefined });
}

/**
 * Archives what the team's branches hold, and records that. After a crash they may be half restarted, so what an
 * earlier call recorded for a member stands.
 */
async function archiveOnce(
  repository: Repository,
  { record, lane }: Objective,
  team: Team,
  copies: Copy[],
  main: string,
): Promise<Restart> {
  const { agents = [], archived = [], starts = {} } = record.value.restart ?? {};
  const now = await archiveWork(repository, copies, main, Object.values(starts));
  const added = copies.map(({ owner }) => owner).filter(({ agent }) => !agents.includes(agent));
  const restart = {
    team: teamKey(team, lane),
    agents: [...agents, ...added.map(({ agent }) => agent)],
    archived: [...archived, ...now.filter((branch) => added.some((owner) => isArchiveOf(owner, branch)))],
    starts,
  };
  record.update({ restart });
  return restart;
}
