import type { Assignment, Checked } from '@lampson/contracts';
import type { Project } from '../objectives/project.ts';
import { confirmedTeam } from '../project-files/index.ts';
import { headRef } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import { checkCommit, checkResultOf } from './check.ts';

/** A failure is run anew by each call, since the person may have mended something that is not in the tree. */
export function checkMain(project: Project, assignment: Assignment): Promise<Checked> {
  const objective = project.objective(assignment.objective);
  const { home, sandbox } = project.settings;
  const team = confirmedTeam(home, project.path, assignment.team);
  return objective.during(async () => {
    const repository = (await project.copiesOf(objective))?.repository;
    if (!repository || !(team.setup || team.check)) {
      // Removing the commands is no waiver for those that come later.
      objective.record.update({ startedFailing: false });
      return {};
    }
    const { main, base } = objective.opening;
    const baseTip = base && (await followBase(repository, main, base));
    if (baseTip) objective.record.update({ baseTip });
    const tip = await repository.hub.follow(main);
    const run = await checkCommit({ objective, team, project, sandbox, main }, repository, tip, { again: true });
    objective.record.update({ startedFailing: run.failure !== null });
    return { check: checkResultOf(main, run) };
  });
}

/** The person mends their own branch, and not the one that was made from it for delivery. Gives the new tip, if it moved. */
function followBase({ checkout, merging }: Repository, main: string, base: string): Promise<string | null> {
  const { git } = checkout;
  return merging(async () => {
    const [from, to] = await Promise.all([git.commitOf(headRef(main)), git.commitOf(headRef(base))]);
    if (!from || !to || from === to || !(await git.contains(to, from)) || (await checkout.holderOf(main))) return null;
    await git.run(['update-ref', '-m', `follow ${base}`, headRef(main), to, from]);
    return to;
  });
}
