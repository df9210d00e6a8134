import { existsSync, globSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectSlug } from '@lampson/rules';
import { copyPath, type Owner } from '../copies/owner.ts';
import type { Opening } from '../objectives/objective.ts';
import { type ProjectRecord, projectsFolder } from '../objectives/project.ts';
import { digest, entryAt } from '../state/disk.ts';
import { Stored, storedOrInitial } from '../state/stored.ts';

/** The files in a project's state folder through which git finds one repository from another. */
const LINKS = ['hub.git/views/*/{gitfile,commondir}', 'copies/*/*/gitfile', 'copies/*/*/git/objects/info/alternates'];
export const STATE_FOLDER = /\/.*\/\.lampson\/guard\/[0-9a-f]{24}(?=\/)/;

export function stateFolderOf(home: string, project: string): string {
  return join(projectsFolder(home), digest(project));
}

/** The project whose state is in `folder`, once it has had an objective. If its record is cut, its objectives may name it. */
export function recordedPath(folder: string): string | undefined {
  const ifDamaged = (): Partial<ProjectRecord> => ({ path: pathInObjectives(folder) });
  return new Stored<Partial<ProjectRecord>>(join(folder, 'project.json'), {}, { ifDamaged }).value.path;
}

function pathInObjectives(folder: string): string | undefined {
  return filesIn(folder, 'objectives/*/objective.json')
    .map((file) => storedOrInitial<{ opening?: Opening | null }>(file, {}).value.opening?.checkout?.project)
    .find((path) => path !== undefined);
}

export function filesIn(folder: string, patterns: string | string[]): string[] {
  return globSync(patterns, { cwd: folder }).map((name) => join(folder, name));
}

/** The folders of the home that are named by a project's slug. */
export function foldersBySlug(home: string, project: string): string[] {
  return [join(home, '.lampson', 'confirmed'), join(home, 'memory')].map((each) => join(each, projectSlug(project)));
}

/** Names the state in `oldFolder` for the project's new path, and points the members' copies at it. It can be repeated. */
export function relocateState(home: string, oldFolder: string, was: string, path: string): string {
  const folder = stateFolderOf(home, path);
  rename(oldFolder, folder);
  const targets = foldersBySlug(home, path);
  for (const [index, source] of foldersBySlug(home, was).entries()) rename(source, targets[index] ?? source);

  const owners = new Stored<Owner[] | null>(join(folder, 'copies.json'), [], { ifDamaged: () => null }).value;
  const copies =
    owners?.map((owner) => join(copyPath(path, owner), '.git')) ?? filesIn(path, '.lampson/worktrees*/*/.git');
  for (const link of [...filesIn(folder, LINKS), ...copies]) relink(link, folder);
  return folder;
}

/** Members shape some of these paths, so a symbolic link anywhere in one is not followed. */
export function readLink(file: string): string | null {
  const entry = entryAt(file);
  return entry?.isFile() && entry.size < 65_536 && realpathSync(file) === file ? readFileSync(file, 'utf8') : null;
}

function rename(from: string, to: string): void {
  if (from !== to && existsSync(from)) renameSync(from, to);
}

function relink(file: string, folder: string): void {
  const link = readLink(file)?.replace(STATE_FOLDER, () => folder);
  if (link !== undefined) writeFileSync(file, link);
}
