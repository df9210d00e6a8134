import { existsSync, globSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Owner } from '../copies/copy.ts';
import { type ProjectRecord, projectsFolder } from '../objectives/project.ts';
import { projectSlug } from '../project-files/register-project.ts';
import { digest, entryAt } from '../state/disk.ts';
import { Stored } from '../state/stored.ts';
import { formerHomes, movedPath } from './former-homes.ts';

/** The files in a project's state folder through which git finds one repository from another. */
const LINKS = ['hub.git/views/*/{gitfile,commondir}', 'copies/*/*/gitfile', 'copies/*/*/git/objects/info/alternates'];
const STATE_FOLDER = /\/.*\/\.lampson\/guard\/[0-9a-f]{24}(?=\/)/;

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
    const folder = join(projects, name);
    const was = new Stored<ProjectRecord | null>(join(folder, 'project.json'), null).value?.path;
    if (was !== undefined) relocateProject(home, folder, was, move);
  }
  homes.update({ settled: true });
}

function relocateProject(home: string, oldFolder: string, was: string, move: Move): void {
  const path = move(was);
  const folder = join(projectsFolder(home), digest(path));
  rename(oldFolder, folder);
  for (const bySlug of [join(home, '.lampson', 'confirmed'), join(home, 'memory')]) {
    rename(join(bySlug, projectSlug(was)), join(bySlug, projectSlug(path)));
  }

  const within = (patterns: string | string[]): string[] =>
    globSync(patterns, { cwd: folder }).map((name) => join(folder, name));
  const owners = new Stored<Owner[]>(join(folder, 'copies.json'), []).value;
  const copies = owners.map((owner) => join(path, '.lampson', 'worktrees', owner.folder, '.git'));
  for (const link of [...within(LINKS), ...copies]) relink(link, folder);
  for (const record of [...within('objectives/*/objective.json'), join(folder, 'project.json')])
    movePaths(record, move);
}

function rename(from: string, to: string): void {
  if (from !== to && existsSync(from)) renameSync(from, to);
}

/** Members shape some of these paths, so a symbolic link anywhere in one is not followed. */
function relink(file: string, folder: string): void {
  if (!entryAt(file)?.isFile() || realpathSync(file) !== file) return;
  const link = readFileSync(file, 'utf8').replace(STATE_FOLDER, () => folder);
  writeFileSync(file, link);
}

function movePaths(file: string, move: Move): void {
  const moved = (_key: string, value: unknown): unknown => (typeof value === 'string' ? move(value) : value);
  new Stored<unknown>(file, null).set(JSON.parse(readFileSync(file, 'utf8'), moved));
}
