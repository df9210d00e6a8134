import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LIBS = ['contracts', 'rules', 'store', 'queue', 'models', 'agent', 'guard-client'];

/** Each folder, and the packages of this workspace that it may import. */
const MAY_IMPORT: Record<string, string[]> = {
  'libs/contracts': [],
  'libs/rules': ['contracts'],
  'libs/store': ['contracts', 'rules'],
  'libs/queue': ['contracts', 'store'],
  'libs/models': ['contracts'],
  'libs/agent': ['contracts', 'rules'],
  'libs/guard-client': ['contracts'],
  'libs/scripted-model': [],
  'apps/api': LIBS,
  'apps/worker': LIBS,
  'apps/git-guard': ['contracts', 'rules'],
  'apps/dashboard': ['contracts'],
  'apps/cli': [...LIBS, 'scripted-model', 'api', 'worker', 'git-guard'],
  test: ['contracts', 'scripted-model'],
};

/** A test may also script a model, and call the guard as its clients do. */
const TESTS_MAY_IMPORT = ['scripted-model', 'guard-client'];

/** Paths that may cross packages: the version number, and tests' real servers, started as Lampson starts its own. */
const CROSSINGS = [
  { from: /^apps\/cli\/src\/main\.ts$/, to: /^package\.json$/ },
  { from: /\.test\.ts$/, to: /^test\/support\// },
  { from: /^test\/support\/(servers|account|global-setup)\.ts$/, to: /^apps\/cli\/src\/(postgres|settings)\// },
];

/** The agent's loop and the pure packages are handed their effects. */
const NO_INFRASTRUCTURE = ['libs/contracts', 'libs/rules', 'libs/agent'];
const INFRASTRUCTURE = /^(@nestjs\/|(drizzle-orm|postgres|pg|bullmq|ioredis|simple-git)(\/|$))/;

/** The formatter has run, so a static import or re-export starts its line and uses single quotes. */
const SPECIFIER = /^(?:(?:import|export)\b[^'=;]*\bfrom|import) '([^']+)'|\bimport\(\s*'([^']+)'/gm;

/** One sentence for each import, in the workspace at `root`, that goes against the architecture. */
export function wrongImports(root: string): string[] {
  const files = globSync('{apps,libs,test}/**/*.{ts,tsx}', { cwd: root, exclude: ['**/node_modules'] });
  return files.toSorted().flatMap((file) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(SPECIFIER)].flatMap((match) => {
      const specifier = match[1] ?? match[2] ?? '';
      const reason = objection(file, specifier) ?? browserObjection(file, match[0]);
      return reason ? `${file} imports ${specifier}: ${reason}` : [];
    }),
  );
}

function objection(file: string, specifier: string): string | null {
  const folder = file.startsWith('test/') ? 'test' : file.split('/', 2).join('/');
  const allowed = MAY_IMPORT[folder];
  if (!allowed) return `${folder} has no entry in infra/checks/import-directions.ts`;
  if (specifier.startsWith('.')) {
    const target = join(dirname(file), specifier);
    const fits =
      target.startsWith(`${folder}/`) || CROSSINGS.some(({ from, to }) => from.test(file) && to.test(target));
    return fits ? null : 'another package is imported by its name, never by a path';
  }
  if (NO_INFRASTRUCTURE.includes(folder) && INFRASTRUCTURE.test(specifier)) return `${folder} holds no infrastructure`;

  const name = /^@lampson\/([^/]+)/.exec(specifier)?.[1];
  if (!name || allowed.includes(name) || (file.endsWith('.test.ts') && TESTS_MAY_IMPORT.includes(name))) return null;
  return `${folder} may import ${allowed.length > 0 ? `only ${allowed.join(', ')}` : 'no other package'}`;
}

/** A value from the contracts would bring every schema, and zod, into the page. */
function browserObjection(file: string, statement: string): string | null {
  const reachesBrowser = file.startsWith('apps/dashboard/') && !file.endsWith('.test.ts');
  const takesValues = statement.includes("'@lampson/") && !statement.startsWith('import type ');
  return reachesBrowser && takesValues ? 'the dashboard takes only types, with `import type`' : null;
}
