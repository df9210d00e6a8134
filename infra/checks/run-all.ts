import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importCycles, LAYERED } from './import-cycles.ts';
import { wrongImports } from './import-directions.ts';
import { migrationProblems } from './migrations.ts';

interface JestResults {
  numPassedTests: number;
  numFailedTests: number;
  numPendingTests: number;
  numTodoTests: number;
  numRuntimeErrorTestSuites: number;
}

const checks: Record<string, () => boolean> = {
  format: () => run('oxfmt', ['--check']),
  lint: () => run('oxlint', ['--type-aware', '--deny-warnings']),
  types: () => ['.', 'apps/dashboard', 'test/browser'].map((project) => run('tsc', ['-p', project])).every(Boolean),
  imports: () => report([...wrongImports('.'), ...LAYERED.flatMap(importCycles)]),
  migrations: () => report(migrationProblems('libs/store')),
};

const failedChecks = Object.entries(checks).flatMap(([name, check]) => {
  console.log(`== ${name}`);
  return check() ? [] : name;
});
console.log('== tests');
const tests = runTests(process.argv.slice(2));

// A failed check counts as one failure, so that the last line and the exit code always agree.
const failed = tests.failed + failedChecks.length;
if (failedChecks.length > 0) console.log(`Failed checks: ${failedChecks.join(', ')}`);
console.log(`${tests.passed} passed, ${failed} failed${tests.skipped > 0 ? `, ${tests.skipped} skipped` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;

function runTests(args: string[]): { passed: number; failed: number; skipped: number } {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'lampson-check-'));
  const file = join(scratch.path, 'results.json');
  const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const ok = run('node', [...node, 'node_modules/jest/bin/jest.js', '--json', `--outputFile=${file}`, ...args]);
  if (!existsSync(file)) return { passed: 0, failed: 1, skipped: 0 };
  const results = JSON.parse(readFileSync(file, 'utf8')) as JestResults;
  return {
    passed: results.numPassedTests,
    failed: Math.max(results.numFailedTests + results.numRuntimeErrorTestSuites, ok ? 0 : 1),
    skipped: results.numPendingTests + results.numTodoTests,
  };
}

function run(program: string, args: string[]): boolean {
  const { status, error } = spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  if (error) console.error(error.message);
  return status === 0;
}

function report(problems: string[]): boolean {
  for (const problem of problems) console.error(problem);
  return problems.length === 0;
}
