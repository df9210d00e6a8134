import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Generates migrations into a copy of the store's. drizzle-kit exits 0 when it fails, so its words are read. */
export function migrationProblems(store: string): string[] {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'lampson-migrations-'));
  cpSync(join(store, 'migrations'), join(scratch.path, 'migrations'), { recursive: true });
  const args = [
    'generate',
    '--dialect=postgresql',
    `--schema=${resolve(store, 'src/schema/index.ts')}`,
    '--out=migrations',
    '--casing=snake_case',
  ];
  const { stdout, stderr } = spawnSync('drizzle-kit', args, { cwd: scratch.path, encoding: 'utf8' });
  if (stdout.includes('No schema changes')) return [];
  return [`${stdout}${stderr}The schema differs from its migrations. Run \`drizzle-kit generate\` in ${store}.`];
}
