import { type Dirent, existsSync, globSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { entryAt } from '../state/disk.ts';

/** What tells an installation, whose programs need all of it, from some folder that merely has a `bin`. */
const INSTALLATION_SIGNS = [
  'conda-meta',
  'pyvenv.cfg',
  'Cellar',
  'versions',
  'installs',
  'tools/image',
  'specifications',
  'include/node',
  'lib/node_modules',
  'lib/rustlib',
  'pkg/tool',
  'share/postgresql',
  'lib/libpython3.so',
  'lib/modules',
  'lib/tools.jar',
  'boot',
  'lib/plugins',
  'lib/ant.jar',
  'lib/kotlin-compiler.jar',
  'bin/sbt-launch.jar',
  'lib/ruby',
  'lib/perl5',
  'lib/php',
  'lib/R',
  'lib/erlang',
  'lib/elixir',
  'lib/clang',
];
/** The same for a program that lies among its files: Chrome, Firefox and .NET. */
const APPLICATION_SIGNS = ['resources.pak', 'omni.ja', 'host/fxr'];
const MOST_LINKS = 40;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The folder that the programs in `bin` need, or null when they stand alone. */
export function installationOf(bin: string): string | null {
  const modules = /^.*?\/node_modules(?=\/)/.exec(bin)?.[0];
  if (modules) return modules;
  if (APPLICATION_SIGNS.some((sign) => existsSync(join(bin, sign)))) return bin;
  const parent = dirname(bin);
  if (basename(parent) === '.local') return null;
  const isWhole =
    INSTALLATION_SIGNS.some((sign) => existsSync(join(parent, sign))) ||
    globSync('lib/python3*/os.py', { cwd: parent }).length > 0;
  return isWhole ? parent : null;
}

/** Installers such as pipx put only a link on the `PATH`. */
export function linkedPrograms(folder: string): string[] {
  return entriesIn(folder)
    .filter((entry) => entry.isSymbolicLink())
    .map((entry) => join(folder, entry.name))
    .filter((link) => existsSync(link) && !isFolder(link) && (statSync(link).mode & 0o111) !== 0);
}

/** A folder on the `PATH` may be closed to the person, as some of Windows's are under WSL. */
function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Each symbolic link that is followed on the way to an existing `path`, with its target as a relative path. */
export function linksOnTheWay(path: string, found = new Map<string, string>()): Map<string, string> {
  if (path === '/' || found.size > MOST_LINKS || !existsSync(path)) return found;
  linksOnTheWay(dirname(path), found);
  const folder = realpathSync.native(dirname(path));
  const link = join(folder, basename(path));
  if (found.has(link) || !entryAt(link)?.isSymbolicLink()) return found;
  const target = resolve(folder, readlinkSync(link));
  return linksOnTheWay(target, found.set(link, relative(folder, target) || '.'));
}
