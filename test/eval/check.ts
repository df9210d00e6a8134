import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdtempSync, readlinkSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { EVAL_FOLDER, type EvalObjective } from './objectives.ts';
import { git } from './repository.ts';

export interface Verdict {
  passed: boolean;
  /** The end of what the check printed. */
  output: string;
}

const CHECK_SECONDS = 60;
const OUTPUT_CHARS = 6_000;
/** The exit code is not enough, since the code under test can end the process with 0. The kits print this last. */
const PASSED = 'The check ran to its end.';
const STARTED = 'The sandbox started.';

let pythonProgram: string | undefined;

/** The interpreter itself, because a shim such as pyenv's needs the person's home. */
function python(): string {
  const ask = 'import os, sys; print(os.path.realpath(sys.executable))';
  return (pythonProgram ??= execFileSync('python3', ['-c', ask], { encoding: 'utf8' }).trim());
}

function systemMounts(program: string): string[] {
  const system = ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'].flatMap(
    (path) => {
      const entry = lstatSync(path, { throwIfNoEntry: false });
      if (!entry) return [];
      return entry.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
    },
  );
  // Only these parts of the program's installation: for ~/bin/node the folder above is the person's home.
  const own = ['bin', 'lib', 'ssl'].map((part) => join(dirname(program), '..', part));
  const outsideUsr = own.filter((path) => !/^\/(usr\/|bin$|lib$)/.test(path));
  return [...system, ...outsideUsr.flatMap((path) => ['--ro-bind-try', path, path])];
}

function sandboxArguments(objective: EvalObjective, folder: string): string[] {
  const [program, kit] =
    objective.language === 'python' ? [python(), 'run_check.py'] : [realpathSync(process.execPath), 'run-check.js'];
  const script = `echo '${STARTED}' && cp -R /given/. . && rm -rf .git .lampson && exec "$@"`;
  return [
    ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL', '--clearenv'],
    systemMounts(program),
    ['--dev', '/dev', '--proc', '/proc', '--tmpfs', '/tmp', '--tmpfs', '/project', '--chdir', '/project'],
    ['--ro-bind', folder, '/given'],
    // The same layout as here, so that a check's relative imports hold. The reference solution stays outside.
    ['--ro-bind', join(EVAL_FOLDER, '../package.json'), '/eval/package.json'],
    ['--ro-bind', join(EVAL_FOLDER, 'kit'), '/eval/kit'],
    ['start', objective.language === 'python' ? 'check.py' : 'check.js'].flatMap((name) => [
      '--ro-bind',
      join(objective.folder, name),
      `/eval/objectives/current/${name}`,
    ]),
    [
      '--setenv',
      'PATH',
      `${dirname(program)}:/usr/bin:/bin`,
      '--setenv',
      'HOME',
      '/tmp',
      '--setenv',
      'LANG',
      'C.UTF-8',
    ],
    ['sh', '-c', script, 'sh', program, `/eval/kit/${kit}`, PASSED],
  ].flat();
}

/**
 * Runs the objective's check on a copy of the folder's files, committed or not, with no network and none of the
 * person's files. Rejects when the sandbox does not start, which says nothing about the solution.
 */
export async function checkFolder(objective: EvalObjective, folder: string, seconds = CHECK_SECONDS): Promise<Verdict> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`);
  // In a process group of its own, so that Ctrl-C does not turn a passing check into a failing one.
  const child = spawn('bwrap', sandboxArguments(objective, resolve(folder)), {
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
  let [output, started, passed] = ['', false, false];
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      started ||= (output + text).includes(STARTED);
      passed ||= (output + text).includes(PASSED);
      output = (output + text).slice(-OUTPUT_CHARS);
    });
  }
  const [code] = (await once(child, 'close').catch((error: Error) => {
    throw new Error(`Checks need bubblewrap (bwrap) on the PATH: ${error.message}`);
  })) as [number | null];
  if (!started) throw new Error(`The sandbox for checks did not start: ${output.trim()}`);

  output = output.replace(STARTED, '').trim();
  if (child.killed) output += `\nThe check was stopped after ${seconds} seconds.`;
  else if (code === 0 && !passed) output += '\nThe process ended before the check did.';
  return { passed: code === 0 && passed, output: output.trim() };
}

/** Runs the check on a clean checkout of the repository's `main`. */
export async function checkMain(objective: EvalObjective, repository: string): Promise<Verdict> {
  const checkout = mkdtempSync(join(tmpdir(), 'lampson-check-'));
  try {
    git(checkout, 'clone', '--quiet', '--branch', 'main', resolve(repository), '.');
    return await checkFolder(objective, checkout);
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}
