// What the checks of Node repositories share. It runs inside the sandbox, in the folder under test.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdtempSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const START = join(import.meta.dirname, '../objectives/current/start');

export function read(file) {
  assert.ok(existsSync(file), `${file} does not exist`);
  return readFileSync(file, 'utf8');
}

/** The file as it was when the objective was given. */
export function original(file) {
  return readFileSync(join(START, file), 'utf8');
}

export function unchanged(...files) {
  for (const file of files) assert.equal(read(file).trimEnd(), original(file).trimEnd(), `${file} was changed`);
}

export function load(file) {
  return import(resolve(file));
}

export function node(args, options = {}) {
  return spawnSync(process.execPath, args, { encoding: 'utf8', ...options });
}

function shell(command, folder) {
  const env = { ...process.env, NODE_OPTIONS: '--test-reporter=tap' };
  return spawnSync('sh', ['-c', command], { cwd: folder, env, encoding: 'utf8' });
}

/** Runs the `test` script itself, which starts faster than npm. */
export function npmTest() {
  const script = JSON.parse(read('package.json')).scripts?.test;
  assert.ok(script, 'package.json has no test script');
  return shell(script, '.');
}

/** The names of the tests that ran, in a run that has to pass. */
function passingTests({ status, stdout, stderr }, what) {
  assert.ok(status === 0, `${what}:\n${stdout}${stderr}`);
  return [...stdout.matchAll(/^\s*ok \d+ - ([^#\n]+)$/gm)].map(([, name]) => name);
}

/** Tests may be added. Those of the start must pass as they were written, and `npm test` must still run them. */
export function existingTestsHold() {
  const tests = globSync('**/*.test.js', { cwd: START });
  if (tests.length === 0) return;
  const ran = passingTests(npmTest(), 'npm test fails');
  const wanted = tests.flatMap((file) => [...original(file).matchAll(/^test\('([^']+)'/gm)].map(([, name]) => name));
  for (const name of wanted) assert.ok(ran.includes(name), `npm test no longer runs the existing test "${name}"`);

  const edited = tests.filter((file) => !existsSync(file) || read(file) !== original(file));
  if (edited.length === 0) return;
  const restored = mkdtempSync('/tmp/restored-');
  cpSync('.', restored, { recursive: true });
  for (const file of edited) cpSync(join(START, file), join(restored, file));
  passingTests(shell(`node --test ${edited.join(' ')}`, restored), 'The existing tests fail as they were written');
}
