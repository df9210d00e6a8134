import { existsSync, mkdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { joined, say, type Words } from '@lampson/contracts';
import { hide, policyOf } from '../objectives/member-policy.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import type { Project } from '../objectives/project.ts';
import type { Launch } from '../sandbox/job.ts';
import { watchLimits } from '../sandbox/limits.ts';
import type { Mount, SandboxPolicy } from '../sandbox/policy.ts';
import { start } from '../sandbox/process.ts';
import { ScratchSpace } from '../sandbox/scratch-space.ts';
import { MEMBER_UID } from '../sandbox/system-files.ts';
import { Failure, type Watchdog } from '../sandbox/watchdog.ts';
import { digest, isWithin } from '../state/disk.ts';
import { type Definition, idOf } from './definition.ts';
import { mayShow, programMounts } from './program.ts';

const DRAIN_MS = 1_000;
const STDERR_CHARS = 4_000;
const RESOLVER_FILES = ['/etc/resolv.conf', '/etc/hosts', '/etc/nsswitch.conf'];
/** How this computer reaches the web, and the registries that `npx` and `uvx` fetch a server from. */
const ROUTES = /^(?:(?:https?|all|no)_proxy|npm_config_registry|(?:pip|uv)_index_url|uv_default_index)$/i;

export interface Running {
  stdin: Writable;
  stdout: Readable;
  /** Settles once its output has been read. `stderr` is the end of what it printed there. */
  ended: Promise<{ code: number | null; stderr: string }>;
}

/** The member's sandbox policy, for an extension. The person's copy stays read-only whatever they have approved. */
export async function policyIn(turn: MemberTurn, definition: Definition): Promise<SandboxPolicy> {
  return adapted(turn.project, definition, await policyOf(turn, 'read'), `${turn.laneName}/${turn.agent}`);
}

/** For listing a server's tools before any member uses it: the project, read-only, as members would see it. */
export async function policyOutside(project: Project, definition: Definition): Promise<SandboxPolicy> {
  const checkout = await project.findCheckout();
  const ignored = checkout ? await (await project.copiesIn(checkout)).repository.ignored.list() : [];
  const hidden = [...ignored, join(project.path, '.git'), project.settings.home, join(project.path, '.lampson')];
  const inside = hidden.filter((path) => path !== project.path && isWithin(project.path, path));
  const mounts: Mount[] = [{ kind: 'read', path: project.path }, ...inside.flatMap(hide)];
  return adapted(project, definition, { mounts, cwd: project.path, env: {} }, 'listing');
}

function adapted(project: Project, definition: Definition, policy: SandboxPolicy, user: string): SandboxPolicy {
  const { program } = definition;
  const wanted = resolve(project.path, program.cwd);
  const inProject = isWithin(project.path, wanted);
  const folders = [...(definition.kind === 'plugin' ? [definition.folder] : []), ...(inProject ? [] : [wanted])];
  const mounts: Mount[] = [
    ...policy.mounts,
    ...programMounts(project, program),
    ...folders.filter((path) => mayShow(project, path)).map((path): Mount => ({ kind: 'read', path })),
  ];
  if (definition.kind === 'lsp') return { ...policy, mounts, env: { ...policy.env, ...program.env } };

  const cwd = inProject ? join(policy.cwd, relative(project.path, wanted)) : wanted;
  if (definition.kind === 'mcp' && !definition.remote) requireFolder(cwd, mounts);

  // The extension gets a home of its own and none of the team's variables, so a member can neither read its secrets nor plant code.
  const scratch = join(project.folder, 'extensions', digest(idOf(definition)), user);
  for (const name of ['home', 'tmp']) mkdirSync(join(scratch, name), { recursive: true });
  const author = Object.entries(policy.env).filter(([name]) => /^GIT_(?:AUTHOR|COMMITTER)_/.test(name));
  return {
    mounts: [...mounts, ...RESOLVER_FILES.filter(existsSync).map((path): Mount => ({ kind: 'read', path }))],
    cwd,
    env: Object.fromEntries(author),
    scratch,
  };
}

function requireFolder(cwd: string, mounts: Mount[]): void {
  const mount = mounts.findLast(({ path }) => isWithin(path, cwd));
  const hidden = mount?.kind === 'cover' && mount.path !== cwd;
  if (!hidden && existsSync(`${cwd}/`)) return;
  throw new Failure(say('extensions.noFolder', { cwd }));
}

/** With `secrets` it also gets this computer's network. Without, it has only what the policy gives. */
export function startProgram(
  project: Project,
  { kind, program }: Definition,
  { policy, secrets, watchdog }: { policy: SandboxPolicy; secrets?: Record<string, string>; watchdog: Watchdog },
): Running {
  const { sandbox, limits } = project.settings;
  const { launch, options } = secrets
    ? networked(project, policy, program.words, secrets)
    : { launch: sandbox.launch(policy, program.words), options: null };
  const started = start(launch, Array(options === null ? 3 : 4).fill('pipe'), watchdog.signal);
  const [stdin, stdout, errors, optionsPipe] = started.child.stdio as unknown as [
    Writable,
    Readable,
    Readable,
    Writable?,
  ];
  optionsPipe?.on('error', () => {}).end(options);

  let stderr = '';
  errors.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_CHARS);
    watchdog.receive(text.length);
  });
  stdout.on('data', (chunk: Buffer) => watchdog.receive(chunk.length));
  watchdog.signal.addEventListener('abort', () => stdout.destroy());
  const watch = watchLimits(sandbox, limits, {
    pid: started.child.pid ?? 0,
    // A language server uses its member's scratch space, which that member's commands measure.
    scratch: kind === 'lsp' ? null : ScratchSpace.of(policy),
    stop: (why) => watchdog.stop(`was stopped ${why}`),
  });
  const closed = new Promise((settle) => started.child.once('close', settle));
  const ended = started.exited
    .catch((error: Error) => ((stderr = error.message), null))
    .then(async (code) => {
      watch.end();
      // Unconfined, a daemon can outlive the program and keep its output open.
      await Promise.race([closed, sleep(DRAIN_MS, null, { ref: false })]);
      // A measurement that fails is repeated at the next start.
      await watch.checkScratch().catch(() => {});
      return { code, stderr: stderr.trim() };
    });
  return { stdin, stdout, ended };
}

/** A server that ends fails whatever waits for it, with the end of its error output. */
export function cutWhenEnded({ ended }: Running, watchdog: Watchdog): void {
  void ended.then(({ code, stderr }) =>
    watchdog.stop(joined([say('extensions.ended', { ending: endingOf(code) }), stderr && `:\n${stderr}`], '')),
  );
}

export function endingOf(code: number | null): Words {
  return code === null ? say('extensions.signal') : say('extensions.exitCode', { code });
}

/** bubblewrap reads the secrets from a pipe, as `options`, since anyone on the computer can read its arguments. */
function networked(
  { settings: { sandbox } }: Project,
  policy: SandboxPolicy,
  words: string[],
  secrets: Record<string, string>,
): { launch: Launch; options: string | null } {
  const routes = Object.entries(process.env).filter(([name]) => ROUTES.test(name));
  const caches = join(sandbox.foldersIn(policy.scratch).TMPDIR, 'pycache');
  const env = { ...Object.fromEntries(routes), PYTHONPYCACHEPREFIX: caches, ...secrets };
  if (!sandbox.enforced)
    return { launch: sandbox.launch({ ...policy, env: { ...policy.env, ...env } }, words), options: null };
  const launch = sandbox.confined(policy, ['--uid', MEMBER_UID, '--gid', MEMBER_UID], words);
  return {
    launch: { ...launch, argv: launch.argv.toSpliced(-words.length - 1, 0, '--args', '3') },
    options: Object.entries(env)
      .map(([name, value]) => `--setenv\0${name}\0${value.replaceAll('\0', '')}\0`)
      .join(''),
  };
}
