import { globSync } from 'node:fs';
import { join } from 'node:path';
import { projectsFolder } from '../objectives/project.ts';
import { storedOrInitial } from '../state/stored.ts';
import { formerHomes, movedPath } from './former-homes.ts';
import { filesIn, recordedPath, relocateState } from './relocate.ts';

type Move = (path: string) => string;

/**
 * At the first start after a restore, points the guard's records and the members' copies at this home. It waits for
 * the start so that a restore touches no project. Each step can be repeated, in case the guard is killed.
 */
export function applyRestore(home: string): void {
  const homes = formerHomes(home);
  if (homes.value.settled) return;
  const move: Move = (path) => movedPath(path, homes.value.paths, home);
  const projects = projectsFolder(home);
  for (const name of globSync('*/', { cwd: projects })) {
    const was = recordedPath(join(projects, name));
    if (was === undefined) continue;
    const folder = relocateState(home, join(projects, name), was, move(was));
    for (const record of [...filesIn(folder, 'objectives/*/objective.json'), join(folder, 'project.json')])
      movePaths(record, move);
  }
  homes.update({ settled: true });
}

/** A damaged file stays as it is, so that its reader still finds it damaged. */
function movePaths(file: string, move: Move): void {
  const moved = (_key: string, value: unknown): unknown => (typeof value === 'string' ? move(value) : value);
  const record = storedOrInitial<unknown>(file, null);
  if (record.value !== null) record.set(JSON.parse(JSON.stringify(record.value), moved));
}
