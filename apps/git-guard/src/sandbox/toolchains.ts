import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { isWithin } from '../state/disk.ts';

export interface Toolchains {
  /** The person's `PATH`, without what a sandbox does not get. */
  path: string[];
  /** Folders and files outside `/usr` to mount read-only. */
  shown: string[];
  /** Files inside those folders that a sandbox gets empty. */
  emptied: string[];
  env: Record<string, string>;
}

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib64'];
/** What tells an installation, whose programs need all of it, from some folder that merely has a `bin`. */
const INSTALLATION_SIGNS = [
  'conda-meta',
  'pyvenv.cfg',
  'Cellar',
  'versions',
  'installs',
  'include/node',
  'lib/modules',
  'lib/node_modules',
  'lib/rustlib',
  'pkg/tool',
  'share/postgresql',
  'boot',
  'tools/image',
];
const SECRET_SETTINGS = ['.condarc', 'condarc', '.npmrc', 'etc/npmrc', 'pip.conf', 'conf/settings.xml'];
/** It rewrites pyenv's shims, which are read-only here, and so would fail every `pip install` after its success. */
const REHASH_HOOK = 'pyenv.d/exec/pip-rehash.bash';
const PLAIN_VARIABLES =
  /^(?:LANG|LC_ALL|TZ|JAVA_HOME|GOROOT|RUSTUP_TOOLCHAIN|(?:PYENV|RBENV|NODENV)_(?:ROOT|VERSION))$/;
const CERTIFICATE_VARIABLES =
  /^(?:SSL_CERT_FILE|NODE_EXTRA_CA_CERTS|(?:REQUESTS|CURL)_CA_BUNDLE|PIP_CERT|GIT_SSL_CAINFO)$/;

/** The programs on the person's `PATH` and what they need to run, but no folder that holds one of `homes`. */
export function findToolchains(env: NodeJS.ProcessEnv, homes: { person: string; lampson: string }): Toolchains {
  const kept = [homes.person, join(homes.person, '.local', 'share'), homes.lampson, '/tmp', '/etc', '/run', '/var'];
  const mayShow = (folder: string): boolean => !kept.some((each) => isWithin(folder, each));
  const withInstallation = (bin: string): string => {
    const parent = dirname(bin);
    const whole =
      bin.endsWith('/node_modules/.bin') || INSTALLATION_SIGNS.some((sign) => existsSync(join(parent, sign)));
    return whole && mayShow(parent) && basename(parent) !== '.local' ? parent : bin;
  };

  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder) && isFolder(folder));
  const path = [...new Set(folders.map((folder) => realpathSync(folder)))].filter(mayShow);
  const linked = path
    .filter((folder) => !/^\/(?:usr\/)?s?bin$/.test(folder))
    .flatMap(linkedPrograms)
    .map((program) => (withInstallation(dirname(program)) === dirname(program) ? program : dirname(dirname(program))));

  const passed: Record<string, string> = {};
  const certificates: string[] = [];
  for (const [name, value = ''] of Object.entries(env)) {
    const isCertificate =
      CERTIFICATE_VARIABLES.test(name) && isAbsolute(value) && existsSync(value) && !isFolder(value);
    if (isCertificate) certificates.push(value);
    if (isCertificate || PLAIN_VARIABLES.test(name)) passed[name] = value;
  }
  const rustup = env.RUSTUP_HOME ?? join(homes.person, '.rustup');
  if (isFolder(rustup)) passed.RUSTUP_HOME = rustup;

  const wanted = [...path.map(withInstallation), ...linked, ...certificates, ...(isFolder(rustup) ? [rustup] : [])];
  const shown = outermost([...SYSTEM, '/etc/ssl/certs', ...wanted]).filter(
    (each) => wanted.includes(each) && !SYSTEM.includes(each),
  );
  const installations = new Set([...shown, ...path.map(withInstallation), '/usr', '/usr/local']);
  const emptied = [...installations].flatMap((folder) =>
    [...SECRET_SETTINGS, REHASH_HOOK].map((name) => join(folder, name)),
  );
  return {
    path,
    shown,
    emptied: emptied.filter((file) => existsSync(file) && realpathSync(file) === file),
    env: passed,
  };
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Installers such as pipx put only a link on the `PATH`. */
function linkedPrograms(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isSymbolicLink())
    .map((entry) => join(folder, entry.name))
    .filter((link) => existsSync(link) && !isFolder(link) && (statSync(link).mode & 0o111) !== 0)
    .map((link) => realpathSync(link));
}

function outermost(paths: string[]): string[] {
  const outer: string[] = [];
  for (const path of paths.toSorted((a, b) => a.length - b.length)) {
    if (!outer.some((folder) => isWithin(folder, path))) outer.push(path);
  }
  return outer;
}
