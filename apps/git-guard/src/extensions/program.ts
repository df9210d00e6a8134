import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Project } from '../objectives/project.ts';
import type { Mount } from '../sandbox/policy.ts';
import { entryAt, isWithin } from '../state/disk.ts';
import type { Program } from './definition.ts';

const SCRIPT = /\.(?:[cm]?[jt]s|py|sh|rb|pl|php|jar)$/;
const PACKAGE_SIGNS = ['package.json', 'pyproject.toml', 'pyvenv.cfg'];
/** Every sandbox has these folders already. */
const SYSTEM = /^\/(?:usr|s?bin|lib\d*)\//;

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

/**
 * A word that names code in `folder`, or by an absolute path, means the person's own file. In a member's copy the
 * member could rewrite it, and so get at the extension's secrets.
 */
export function programIn(
  folder: string,
  command: string[],
  isCode = (word: string, at: number): boolean => (at === 0 ? word.includes('/') : isScript(word)),
): Pick<Program, 'words' | 'files'> {
  const named = command.map((word, at) => (isCode(word, at) ? [resolve(folder, word)].find(isFile) : undefined));
  return { words: command.map((word, at) => named[at] ?? word), files: named.filter((file) => file !== undefined) };
}

/** No extension is shown a folder that holds a home or the project's rules. */
export function mayShow({ path, settings }: Project, folder: string): boolean {
  const kept = [homedir(), join(settings.home, '.lampson'), join(path, '.lampson'), '/tmp', '/etc', '/run', '/var'];
  return !kept.some((each) => isWithin(folder, each));
}

/** The program's files, read-only, each with the package that it is part of and the modules that it imports. */
export function programMounts(project: Project, { files }: Program): Mount[] {
  const paths = files
    .filter(isFile)
    .flatMap((file) => [file, realpathSync(file)])
    .filter((file) => !SYSTEM.test(file))
    .flatMap((file) => {
      const above = foldersAbove(file);
      const showable = above.filter((folder) => mayShow(project, folder));
      const own = showable.find((folder) => PACKAGE_SIGNS.some((sign) => existsSync(join(folder, sign))));
      const modules = above.map((folder) => join(folder, 'node_modules')).filter((it) => entryAt(it)?.isDirectory());
      return [own ?? showable[0] ?? file, ...modules];
    });
  return [...new Set(paths)]
    .filter((path) => !paths.some((other) => other !== path && isWithin(other, path)))
    .map((path) => ({ kind: 'read', path }));
}

/** Nearest first. */
function foldersAbove(path: string): string[] {
  return path === '/' ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}
