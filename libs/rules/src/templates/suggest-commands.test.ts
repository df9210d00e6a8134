import { expect, test } from '@jest/globals';
import { suggestCommands } from './suggest-commands.ts';

const npm = (fields: object) => ({ 'package.json': JSON.stringify({ scripts: { test: 'node --test' }, ...fields }) });
const VENV = 'python3 -m venv .venv && .venv/bin/pip install';

test.each<[string, Record<string, string>, string | undefined, string | undefined]>([
  ['npm', { ...npm({}), 'package-lock.json': '' }, 'npm ci', 'npm test'],
  ['npm with no lockfile', npm({ dependencies: { a: '1' } }), 'npm install --no-package-lock', 'npm test'],
  ['npm with nothing to install', npm({}), undefined, 'npm test'],
  ["npm's placeholder", npm({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }), undefined, undefined],
  ['a watcher', npm({ scripts: { test: 'jest --watchAll' } }), undefined, undefined],
  ['a manifest with a BOM', { 'package.json': `\uFEFF${npm({})['package.json']}` }, undefined, 'npm test'],
  ['a broken manifest', { 'package.json': '{', 'package-lock.json': '' }, undefined, undefined],
  ['pnpm', { ...npm({}), 'pnpm-lock.yaml': '' }, 'pnpm install --frozen-lockfile', 'pnpm test'],
  ['yarn 1', { ...npm({}), 'yarn.lock': '' }, 'yarn install --frozen-lockfile', 'yarn test'],
  [
    'yarn 4 beside a stale lockfile',
    { ...npm({ packageManager: 'yarn@4.1.0' }), 'yarn.lock': '', 'pnpm-lock.yaml': '' },
    'yarn install --immutable',
    'yarn test',
  ],
  ['a tool that is not installed', { ...npm({}), 'bun.lock': '' }, undefined, undefined],
  [
    'pip',
    { 'requirements.txt': '', 'tests/test_a.py': '' },
    `${VENV} -r requirements.txt pytest`,
    '.venv/bin/python -m pytest',
  ],
  ['Python with no tests', { 'pyproject.toml': '[project]' }, `${VENV} -e .`, undefined],
  [
    'Django',
    { 'requirements.txt': '', 'manage.py': '' },
    `${VENV} -r requirements.txt`,
    '.venv/bin/python manage.py test',
  ],
  ['uv', { 'uv.lock': '', 'a_test.py': '' }, 'uv sync --frozen', 'uv run --frozen --with pytest python -m pytest'],
  ['Poetry without pytest', { 'poetry.lock': '', 'test_a.py': '' }, 'poetry install', undefined],
  ['Go', { 'go.mod': '', 'main.go': '' }, 'go mod download', 'go test ./...'],
  ['Cargo and npm', { ...npm({}), 'Cargo.toml': '' }, 'cargo fetch', 'npm test && cargo test'],
  ['Make', { Makefile: 'all:\n\tcc a.c\r\ncheck: all\r\n' }, undefined, 'make check'],
  ['a variable of Make', { Makefile: 'test := 1\n' }, undefined, undefined],
  ['nothing known', { 'README.md': '' }, undefined, undefined],
])('%s', (_, texts, setup, check) => {
  const project = { paths: new Set(Object.keys(texts)), texts, isInstalled: (program: string) => program !== 'bun' };
  expect(suggestCommands(project)).toEqual({ setup, check });
});
