import { type GuardResponses, laneName, type Team, type UnlandedWork } from '@lampson/contracts';
import { OrgChart } from '@lampson/rules';
import pLimit from 'p-limit';
import type { Copy } from '../copies/copy.ts';
import { adoptPersonCommits } from '../copies/person-commits.ts';
import { isPublished, publishOrNotify } from '../copies/publish.ts';
import { hasStrayCommits, statusOf } from '../copies/status.ts';
import { changesBetween } from '../repository/history.ts';
import { sharedSnapshot, withDroppedChanges } from '../repository/snapshot.ts';
import type { Project } from './project.ts';

const MOST_PATHS = 10;
const AT_ONCE = 4;

/** The branch's tip when merging it would still change main, or else null. */
export async function unlandedTip({ repository, branch }: Copy, main: string): Promise<string | null> {
  const tip = repository.hub.tipOf(branch);
  return tip !== null && (await repository.dropped.hasUnlandedWork(main, tip)) ? tip : null;
}

export async function unlandedCopies(copies: Copy[], main: string): Promise<Copy[]> {
  const tips = await pLimit(AT_ONCE).map(copies, (copy) => unlandedTip(copy, main));
  return copies.filter((_, index) => tips[index] !== null);
}

export async function unlandedWork(project: Project, number: number, team: Team): Promise<UnlandedWork[]> {
  const objective = project.objective(number);
  const copies = objective.record.value.opening && (await project.copiesOf(objective));
  if (!copies) return [];
  const { layout, main } = objective.opening;
  objective.noteMain(await copies.repository.hub.follow(main));
  if (layout === 'shared') {
    const { baseline: recorded } = objective.record.value;
    if (recorded === null) return [];
    const { checkout } = copies.repository;
    const baseline = await withDroppedChanges(checkout, main, number, recorded);
    const now = await sharedSnapshot(checkout, baseline, 'Compare');
    const loose = new Set(
      (await changesBetween(checkout.git, await copies.repository.hub.follow(main), now)).map(({ path }) => path),
    );
    const paths = (await changesBetween(checkout.git, baseline, now))
      .map(({ path }) => path)
      .filter((path) => loose.has(path));
    const work = { agent: new OrgChart(team).lead, branch: '', tip: null, uncommitted: paths.slice(0, MOST_PATHS) };
    return paths.length > 0 ? [work] : [];
  }
  const work = await pLimit(AT_ONCE).map(team.members, async ({ agent }) => {
    const copy = copies.of(laneName(team.id, objective.lane), agent);
    const uncommitted = copy.exists ? await looseIn(copy, main) : [];
    await publishOrNotify([copy], main);
    if (!isPublished(copy)) uncommitted.unshift(`commits of ${copy.branch} that could not be shared`);
    return {
      agent,
      branch: copy.branch,
      tip: await unlandedTip(copy, main),
      uncommitted: uncommitted.slice(0, MOST_PATHS),
    };
  });
  return work.filter(({ tip, uncommitted }) => tip !== null || uncommitted.length > 0);
}

/** What a copy holds that its published branch does not. */
export async function looseIn(copy: Copy, main: string): Promise<string[]> {
  await adoptPersonCommits(copy, main);
  const { head, changed, untracked } = await statusOf(copy);
  const stray = head !== copy.branch && (await hasStrayCommits(copy, await copy.repository.hub.follow(main)));
  return [...(stray ? [`commits on ${head} that ${copy.branch} lacks`] : []), ...changed, ...untracked];
}

export async function landedAmong(project: Project, number: number, tips: string[]): Promise<GuardResponses['landed']> {
  const objective = project.objective(number);
  const copies = objective.record.value.opening && (await project.copiesOf(objective));
  if (!copies) return { commits: [], stale: [] };
  const { hub, history, dropped } = copies.repository;
  const { main } = objective.opening;
  const mainTip = await hub.follow(main);
  const states = await pLimit(AT_ONCE).map(tips, async (tip) => {
    if (await history.hasLanded(mainTip, tip)) return 'landed';
    const split = await dropped.split(main, tip);
    // A tip that was itself dropped has nothing left to land, but its work is not on main either.
    if (split) return split.dropped.includes(tip) || (await dropped.hasUnlandedWork(main, tip)) ? 'stale' : 'landed';
    const proposedOn = objective.proposedOn.get(tip);
    return proposedOn && !(await history.contains(mainTip, proposedOn)) ? 'stale' : 'waiting';
  });
  const those = (state: string): string[] => tips.filter((_, index) => states[index] === state);
  return { commits: those('landed'), stale: those('stale') };
}
