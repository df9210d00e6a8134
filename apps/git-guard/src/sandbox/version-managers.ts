import { existsSync, globSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { textOf } from '../network/person-settings/index.ts';
import { isWithin } from '../state/disk.ts';
import { isFolder } from './installations.ts';
import { shellLine } from './job.ts';
import { miseVersionsText, readToolVersions, toolVersionsText } from './version-files.ts';

/** The person's account, as the guard was started in it. */
export interface Account {
  env: NodeJS.ProcessEnv;
  home: string;
  /** The real folders on the `PATH`. */
  path: string[];
  /** Where a sandbox finds the `files` of a `Provision`. */
  provided: string;
}

/** What a sandbox needs for one of the person's tools to work. */
export interface Provision {
  /** To mount read-only. */
  shown?: string[];
  /** Folders of programs that `profile` puts on the `PATH`. */
  programs?: string[];
  env?: Record<string, string>;
  files?: Record<string, string>;
  /** Lines of bash to run before a member's command. They may call the functions of shell-profile.ts. */
  profile?: string[];
}

/** For each manager that the person uses. None of them can install a version there, since all is read-only. */
export function versionManagers(account: Account): Provision[] {
  return [mise, asdf, volta, nvmAndFnm, sdkman, shimManagers, rustup, uv].flatMap((manager) => manager(account));
}

export function dataFolder({ env, home }: Account): string {
  return env.XDG_DATA_HOME || join(home, '.local/share');
}

/** The real path of the first that is a folder. */
export function firstFolder(...paths: (string | undefined)[]): string | undefined {
  const found = paths.find((path) => path && isAbsolute(path) && isFolder(path));
  return found && realpathSync(found);
}

function onPath({ path }: Account, root: string | undefined): root is string {
  return root !== undefined && path.some((folder) => isWithin(root, folder));
}

/**
 * A project's mise.toml can run code, and a member can write it. So it is read, and trusted, only in the member's
 * commands. An extension, which may hold secrets, gets the person's default versions.
 */
function mise(account: Account): Provision[] {
  const { env, home, path, provided } = account;
  const root = firstFolder(env.MISE_DATA_DIR, join(dataFolder(account), 'mise'));
  if (!root || !(onPath(account, root) || path.some((folder) => existsSync(join(folder, 'mise'))))) return [];
  const config = env.MISE_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(home, '.config'), 'mise');
  const files = [
    '/etc/mise/config.toml',
    ...globSync('conf.d/*.toml', { cwd: config })
      .map((name) => join(config, name))
      .toSorted(),
    env.MISE_GLOBAL_CONFIG_FILE || join(config, 'config.toml'),
    ...['mise.toml', 'config.local.toml'].map((name) => join(config, name)),
    ...['.config/mise.toml', '.mise/config.toml', 'mise.toml', '.mise.toml'].map((name) => join(home, name)),
  ];
  const defaults = readToolVersions(textOf(join(home, '.tool-versions')));
  const shims = join(root, 'shims');
  const withoutProject = {
    MISE_OVERRIDE_CONFIG_FILENAMES: '/dev/null/none',
    MISE_OVERRIDE_TOOL_VERSIONS_FILENAMES: 'none',
  };
  // `mise activate` puts the versions of one folder on the PATH, where the shims follow each project's.
  const isActivated = onPath(account, join(root, 'installs')) || env.MISE_SHELL !== undefined;
  return [
    {
      shown: [root],
      programs: [shims],
      env: {
        MISE_DATA_DIR: root,
        MISE_GLOBAL_CONFIG_FILE: join(provided, 'mise/config.toml'),
        MISE_OFFLINE: '1',
        MISE_SKIP_RESHIM: '1',
        ...withoutProject,
      },
      files: { 'mise/config.toml': miseVersionsText(files.map(textOf), defaults) },
      profile: [
        `unset ${Object.keys(withoutProject).join(' ')}; export MISE_TRUSTED_CONFIG_PATHS=/`,
        ...(isActivated ? [`PATH=${shellLine([shims])}:$PATH`] : []),
      ],
    },
  ];
}

/** As with mise, only a member's commands follow the project's file. A variable overrides it for all else. */
function asdf(account: Account): Provision[] {
  const { env, home, provided } = account;
  const root = firstFolder(env.ASDF_DATA_DIR, join(home, '.asdf'));
  if (!onPath(account, root)) return [];
  const tools = readToolVersions(textOf(join(home, '.tool-versions')));
  const defaults = Object.entries(tools)
    .map(([tool, versions]) => [`ASDF_${tool.toUpperCase().replace(/\W/g, '_')}_VERSION`, versions.join(' ')] as const)
    .filter(([name]) => env[name] === undefined);
  const legacy = /^legacy_version_file\s*=\s*\w+/m.exec(textOf(env.ASDF_CONFIG_FILE || join(home, '.asdfrc')));
  return [
    {
      shown: [root, ...[firstFolder(env.ASDF_DIR) ?? []].flat()],
      env: {
        ASDF_DATA_DIR: root,
        ASDF_CONFIG_FILE: join(provided, 'asdf/asdfrc'),
        ASDF_SKIP_RESHIM: '1',
        ...Object.fromEntries(defaults),
      },
      files: { 'asdf/asdfrc': `${legacy?.[0] ?? ''}\n`, 'asdf/.tool-versions': toolVersionsText(tools) },
      profile: [
        ...defaults.map(([name, value]) => `[[ $${name} != ${shellLine([value])} ]] || unset ${name}`),
        shellLine(['lampson_link', join(provided, 'asdf'), '.', '.tool-versions']),
      ],
    },
  ];
}

function volta(account: Account): Provision[] {
  const root = firstFolder(account.env.VOLTA_HOME, join(account.home, '.volta'));
  // Otherwise Volta takes a global install over, and puts it in its own folder.
  return onPath(account, root) ? [{ shown: [root], env: { VOLTA_HOME: root, VOLTA_UNSAFE_GLOBAL: '1' } }] : [];
}

/** These two change the `PATH` of a shell, so the profile does that for them. */
function nvmAndFnm(account: Account): Provision[] {
  const { env, home } = account;
  const used = (named: string | undefined, ...usual: string[]): string =>
    firstFolder(named) ?? usual.map((path) => firstFolder(path)).find((root) => onPath(account, root)) ?? '';
  const nvm = used(env.NVM_DIR, join(home, '.nvm'), join(home, '.config/nvm'));
  const fnm = used(env.FNM_DIR, join(dataFolder(account), 'fnm'), join(home, '.fnm'));
  const parts = ['nvm.sh', 'nvm-exec', 'versions', 'alias'];
  const provisions: Provision[] = [];
  if (nvm) {
    const profile = [
      shellLine(['lampson_link', nvm, '.nvm', ...parts]),
      // nvm refuses to work with a prefix outside its folder.
      'export NVM_DIR=$HOME/.nvm NPM_CONFIG_PREFIX=$HOME/.nvm/global',
      'nvm() { . "$NVM_DIR/nvm.sh" --no-use && nvm "$@"; }',
    ];
    provisions.push({ shown: parts.map((name) => join(nvm, name)), profile });
  }
  if (fnm) provisions.push({ shown: [join(fnm, 'node-versions'), join(fnm, 'aliases')], env: { FNM_DIR: fnm } });
  return nvm || fnm ? [...provisions, { profile: [shellLine(['lampson_use_node', nvm, fnm])] }] : [];
}

function sdkman(account: Account): Provision[] {
  const { env, home } = account;
  const root = firstFolder(env.SDKMAN_CANDIDATES_DIR, join(env.SDKMAN_DIR || join(home, '.sdkman'), 'candidates'));
  return onPath(account, root) ? [{ shown: [root], profile: [shellLine(['lampson_use_sdks', root])] }] : [];
}

/** rbenv and those that copy it. Their folders come with their shims, which read the project's files themselves. */
function shimManagers({ path }: Account): Provision[] {
  // Of two, the first on the PATH counts, so its variable is set last.
  return path.toReversed().flatMap((folder): Provision[] => {
    const name = /^\.?((?:py|rb|nod|go|j|pl|php)env)$/.exec(basename(dirname(folder)))?.[1];
    if (!name || !['shims', 'bin'].includes(basename(folder))) return [];
    // goenv would send `go install` to a folder for each version, which is not on the PATH.
    const own = name === 'goenv' && { GOENV_DISABLE_GOPATH: '1' };
    return [{ env: { [`${name.toUpperCase()}_ROOT`]: dirname(folder), ...own } }];
  });
}

function rustup({ env, home }: Account): Provision[] {
  const root = firstFolder(env.RUSTUP_HOME ?? join(home, '.rustup'));
  return root ? [{ shown: [root], env: { RUSTUP_HOME: root } }] : [];
}

function uv(account: Account): Provision[] {
  const root = firstFolder(account.env.UV_PYTHON_INSTALL_DIR, join(dataFolder(account), 'uv/python'));
  return root ? [{ shown: [root], env: { UV_PYTHON_INSTALL_DIR: root } }] : [];
}
