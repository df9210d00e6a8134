import type { SuggestedCommands } from '@lampson/contracts';

/** The files whose text decides a suggestion. */
export const MANIFESTS = ['package.json', 'pyproject.toml', 'GNUmakefile', 'makefile', 'Makefile'];

/** A project as a fresh copy has it. A file that is not committed cannot help a check. */
export interface Committed {
  paths: ReadonlySet<string>;
  /** Of the `MANIFESTS` that it has. */
  texts: Partial<Record<string, string>>;
  isInstalled(program: string): boolean;
}

/** With the programs that the commands call. */
type Toolchain = SuggestedCommands & { needs: string[] };

/** npm's placeholder, and a watcher, which would never end. */
const NO_VERDICT = /^\s*$|no test specified|--watch(?:All)?(?:\s|$)/;

/** A `setup` and a `check` that can work here, or fewer. A project in several languages gets them all, in a row. */
export function suggestCommands(project: Committed): SuggestedCommands {
  const usable = (toolchain: Toolchain | null): toolchain is Toolchain =>
    toolchain?.needs.every((program) => project.isInstalled(program)) ?? false;
  const found = [node, python, cargo, go].map((suggest) => suggest(project)).filter(usable);
  if (!found.some(({ check }) => check)) found.push(...[make(project)].filter(usable));
  const joined = (step: keyof SuggestedCommands): string => found.flatMap((each) => each[step] ?? []).join(' && ');
  const [setup, check] = [joined('setup'), joined('check')];
  return { ...(setup && { setup }), ...(check && { check }) };
}

function node({ paths, texts }: Committed): Toolchain | null {
  const manifest = readPackage(texts['package.json'] ?? '');
  if (!manifest) return null;
  const { packageManager, test, hasPackages } = manifest;
  const modernYarn = paths.has('.yarnrc.yml') || /^yarn@(?!1\.)/.test(packageManager);
  const installers = [
    { name: 'pnpm', locks: ['pnpm-lock.yaml'], locked: 'install --frozen-lockfile', loose: 'install --no-lockfile' },
    {
      name: 'yarn',
      locks: ['yarn.lock'],
      locked: modernYarn ? 'install --immutable' : 'install --frozen-lockfile',
      loose: modernYarn ? 'install --no-immutable' : 'install --no-lockfile',
    },
    { name: 'bun', locks: ['bun.lock', 'bun.lockb'], locked: 'install --frozen-lockfile', loose: 'install --no-save' },
    {
      name: 'npm',
      locks: ['package-lock.json', 'npm-shrinkwrap.json'],
      locked: 'ci',
      loose: 'install --no-package-lock',
    },
  ];
  const isLocked = ({ locks }: { locks: string[] }): boolean => locks.some((lock) => paths.has(lock));
  const installer =
    installers.find(({ name }) => packageManager.startsWith(`${name}@`)) ??
    installers.find(isLocked) ??
    installers.at(-1);
  if (!installer) return null;
  const { name, locked, loose } = installer;
  return {
    needs: [name],
    setup: isLocked(installer) ? `${name} ${locked}` : hasPackages ? `${name} ${loose}` : undefined,
    check: NO_VERDICT.test(test) ? undefined : `${name} ${name === 'bun' ? 'run ' : ''}test`,
  };
}

function readPackage(text: string): { packageManager: string; test: string; hasPackages: boolean } | null {
  try {
    const { packageManager, scripts, dependencies, devDependencies } = JSON.parse(text.trim()) as Record<
      string,
      object
    >;
    const { test } = Object(scripts) as { test?: unknown };
    return {
      packageManager: typeof packageManager === 'string' ? packageManager : '',
      test: typeof test === 'string' ? test : '',
      hasPackages: Object.keys({ ...dependencies, ...devDependencies }).length > 0,
    };
  } catch {
    return null;
  }
}

/** pytest also runs tests written for unittest, and fails when it finds none. */
function python({ paths, texts }: Committed): Toolchain | null {
  const pyproject = texts['pyproject.toml'] ?? '';
  const hasTests = [...paths].some((path) => /(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/.test(path));
  const runner = paths.has('manage.py') ? 'manage.py test' : hasTests ? '-m pytest' : null;
  const needsPytest = runner === '-m pytest';
  if (paths.has('uv.lock')) {
    const check = runner ? `uv run --frozen ${needsPytest ? '--with pytest ' : ''}python ${runner}` : undefined;
    return { needs: ['uv'], setup: 'uv sync --frozen', check };
  }
  if (paths.has('poetry.lock')) {
    const check = runner && (!needsPytest || pyproject.includes('pytest')) ? `poetry run python ${runner}` : undefined;
    return { needs: ['poetry'], setup: 'poetry install', check };
  }
  const lists = ['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt'].filter((list) => paths.has(list));
  const isPackage = paths.has('setup.py') || /^\[project\]/m.test(pyproject);
  const wanted = [...lists.map((list) => `-r ${list}`), ...(isPackage && lists.length === 0 ? ['-e .'] : [])];
  const isPython = wanted.length > 0 || [...paths].some((path) => /^(?:tests?\/)?[^/]+\.py$/.test(path));
  if (!isPython || (wanted.length === 0 && !needsPytest)) return null;
  return {
    needs: ['python3'],
    setup: ['python3 -m venv .venv && .venv/bin/pip install', ...wanted, ...(needsPytest ? ['pytest'] : [])].join(' '),
    check: runner ? `.venv/bin/python ${runner}` : undefined,
  };
}

function cargo({ paths }: Committed): Toolchain | null {
  return paths.has('Cargo.toml') ? { needs: ['cargo'], setup: 'cargo fetch', check: 'cargo test' } : null;
}

function go({ paths }: Committed): Toolchain | null {
  if (!paths.has('go.mod')) return null;
  const hasCode = [...paths].some((path) => path.endsWith('.go'));
  return { needs: ['go'], setup: 'go mod download', check: hasCode ? 'go test ./...' : undefined };
}

function make({ texts }: Committed): Toolchain | null {
  const rules = texts.GNUmakefile ?? texts.makefile ?? texts.Makefile ?? '';
  const target = ['test', 'check'].find((name) => new RegExp(`^${name}[ \\t]*:(?!:?=)`, 'm').test(rules));
  return target ? { needs: ['make'], check: `make ${target}` } : null;
}
