import { mkdirSync, rmSync } from 'node:fs';
import { type Assignment, GuardError, type GuardEvent, type Team } from '@lampson/contracts';
import { restartBranches, saveWork } from '../copies/archive.ts';
import { keepOutOfGit } from '../project-files/git-exclude.ts';
import { Checkout, type CheckoutPaths } from '../repository/checkout.ts';
import { headRef } from '../repository/git.ts';
import { type Opening, teamKey } from './objective.ts';
import { type Project, projectsFolder } from './project.ts';

const UNCONFINED: GuardEvent = {
  kind: 'notice',
  text: 'This objective runs without a sandbox: the team rules stop mistakes, but not malice.',
};

export async function projectProblem(project: Project): Promise<string | null> {
  try {
    const paths = await project.findCheckout();
    if (paths) await new Checkout(paths).startingBranch();
    return null;
  } catch (error) {
    if (error instanceof GuardError) return error.message;
    throw error;
  }
}

export function openObjective(project: Project, { objective: number, team }: Assignment): Promise<Opening> {
  const objective = project.objective(number);
  return project.exclusive(async () => {
    objective.requireOpen();
    if (objective.record.value.opening) return objective.opening;
    const paths = await project.findCheckout();
    mkdirSync(projectsFolder(project.settings.home), { recursive: true, mode: 0o700 });
    const earlier = project.latestOf(teamKey(team));
    if (earlier && earlier !== objective) await earlier.close();
    const opening = paths ? await openInGit(project, paths, number, team) : withoutGit();
    if (!project.settings.sandbox.enforced) opening.events.push(UNCONFINED);
    project.record.update({ latest: { ...project.record.value.latest, [teamKey(team)]: number } });
    objective.record.update({ opening });
    if (earlier && earlier !== objective) rmSync(`${earlier.folder}/members`, { recursive: true, force: true });
    return opening;
  });
}

function withoutGit(): Opening {
  return { layout: 'plain', main: '', archived: [], events: [], checkout: null };
}

async function openInGit(project: Project, paths: CheckoutPaths, number: number, team: Team): Promise<Opening> {
  const checkout = new Checkout(paths);
  const starting = await checkout.startingBranch();
  await keepOutOfGit(paths.top);
  const base = team.deliver === 'branch' ? starting : undefined;
  const main = base ? `lampson/O-${number}` : starting;
  if (base && (await checkout.git.commitOf(headRef(main))) === null)
    await checkout.porcelain().branch(['--no-track', main, headRef(base)]);
  const copies = await project.copiesIn(paths);
  const mainTip = await copies.repository.hub.follow(main);
  if (base)
    project
      .objective(number)
      .record.update({ baseTip: (await checkout.git.ask(['merge-base', mainTip, headRef(base)])) ?? undefined });
  if (!team.worktrees) return { layout: 'shared', main, archived: [], events: [], checkout: paths };

  const own = team.members.map(({ agent }) => copies.of(team.id, agent));
  const events: GuardEvent[] = [];
  for (const copy of own) events.push(...(await saveWork(copy, main)), ...copy.events.takeFor(`O-${number}`));
  const archived = await restartBranches(copies.repository, own, main);
  return { layout: 'copies', main, archived, events, checkout: paths, base };
}
