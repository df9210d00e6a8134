import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { AS_PERSON } from './repository.ts';
import type { GitAction } from './steps.ts';
import type { World } from './world.ts';

/** What the person does in their own folder. Null when the step does not apply now. */
export function gitStep(world: World, step: GitAction & { n: number }) {
  const act = actionOf(world, step);
  if (!act) return null;
  return () => {
    act();
    world.loose = world.repository.loose();
  };
}

function actionOf(world: World, step: GitAction & { n: number }): (() => unknown) | null {
  const { project } = world;
  const has = (file: string) => existsSync(join(project.path, file));
  const subject = `${step.n} by person`;
  const write = (file: string) => project.write(file, `${step.n}\n`);
  const isLocked = has('.git/index.lock');
  const isRebasing = world.repository.isRebasing();
  const whenFree = (act: () => unknown) => (isLocked || isRebasing ? null : act);

  /** git may refuse, as over a conflict or a loose file. */
  function git(...args: string[]) {
    try {
      project.git(...AS_PERSON, ...args);
      return true;
    } catch {
      return false;
    }
  }
  function commit(folder: string, file: string) {
    write(join(folder, file));
    return git('-C', folder, 'add', file) && git('-C', folder, 'commit', '--quiet', '--message', subject, file);
  }

  switch (step.do) {
    case 'edit':
      return () => write(world.fileFor(step.file, `loose-${step.n}.txt`));
    case 'commit':
      return whenFree(() => commit('.', world.fileFor(step.file, `mine-${step.n}.txt`)));
    case 'reset':
      return whenFree(() => git('reset', '--quiet', `--${step.mode}`, 'HEAD^'));
    case 'amend':
      return whenFree(() => git('commit', '--quiet', '--amend', '--reset-author', '--message', subject));
    case 'rebase':
      return whenFree(() => git('rebase', '--onto', 'HEAD~2', 'HEAD~1') || git('rebase', '--abort'));
    case 'merge by hand':
      if (world.setup.shared || !has(`.git/refs/heads/team/crew/${step.of}`)) return null;
      return whenFree(() => git('merge', '--no-edit', `team/crew/${step.of}`) || git('merge', '--abort'));
    case 'clean':
      return world.loose.length > 0 ? whenFree(() => git('reset', '--hard') && git('clean', '--force')) : null;
    case 'stop in rebase':
      if (isLocked || step.on === isRebasing) return null;
      if (isRebasing) return () => git('rebase', '--abort');
      return () => git('-c', 'sequence.editor=echo break >', 'rebase', '--interactive', 'HEAD');
    case 'lock':
      if (step.on === isLocked) return null;
      return () => (isLocked ? rmSync(join(project.path, '.git/index.lock')) : project.write('.git/index.lock', ''));
    case 'toggle remote':
      return () =>
        git('-C', '../remote.git', 'config', '--unset', 'receive.hideRefs') ||
        git('-C', '../remote.git', 'config', 'receive.hideRefs', 'refs/heads');
    case 'commit in copy': {
      const [copy, file] = [`.lampson/worktrees/${step.of}`, `mine-${step.n}.txt`];
      if (!has(`${copy}/.git`)) return null;
      return () =>
        commit(copy, file)
          ? world.commitsInCopies.push({ copy, subject, file })
          : rmSync(join(project.path, copy, file));
    }
  }
}
