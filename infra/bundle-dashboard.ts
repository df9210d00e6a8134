import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['apps/dashboard/*.*', 'apps/dashboard/src/**/*.*', 'pnpm-lock.yaml'];

/** Builds the dashboard into `out`, or copies the build in `previous` when that came from the same sources. */
export function bundleDashboard(root: string, previous: string, out: string): void {
  const mark = `sources-${fingerprint(root)}`;
  if (existsSync(join(previous, mark))) return cpSync(previous, out, { recursive: true });
  const folder = join(root, 'apps/dashboard');
  const vite = join(folder, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--outDir', out, '--emptyOutDir', '--logLevel', 'warn'], {
    cwd: folder,
    // Under any other value, such as a test runner's, the bundle would get React's development build.
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  writeFileSync(join(out, mark), '');
}

function fingerprint(root: string): string {
  const hash = createHash('sha256');
  for (const file of globSync(SOURCES, { cwd: root, exclude: ['**/*.test.ts'] }).toSorted()) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}
