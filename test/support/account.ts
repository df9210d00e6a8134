import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { workingFolderOf } from '../../apps/cli/src/settings/processes.ts';
import { type Ending, Program } from './program.ts';

export const CHECKOUT = resolve(fileURLToPath(import.meta.url), '../../..');
/** The suite starts the same bundle some hundreds of times. */
const NODE_COMPILE_CACHE = join(CHECKOUT, 'node_modules/.cache/compiled');
/** With `PROFILE=folder`, each Lampson process leaves a CPU profile there when it ends. */
const NODE_OPTIONS = process.env.PROFILE && `--cpu-prof --cpu-prof-dir=${JSON.stringify(resolve(process.env.PROFILE))}`;
const NOBODY = { uid: 65534, gid: 65534 };

export type Variables = Record<string, string | undefined>;

export interface AccountOptions {
  env?: Variables;
  /** When the suite runs as root, run Lampson as `nobody`. Any other user is unprivileged already. */
  unprivileged?: boolean;
  /** Another checkout of Lampson, whose build is run in place of this one's. */
  checkout?: string;
  /** Where the scratch folder is made. */
  within?: string;
}

export interface RunOptions {
  cwd?: string;
  input?: string;
  env?: Variables;
}

const builtBundles = new Map<string, string>();

/** The launcher rebuilds a stale bundle. A test file then keeps to that build, whatever is built meanwhile. */
function bundle(checkout: string): string {
  let built = builtBundles.get(checkout);
  if (!built) {
    const isFresh = checkout === CHECKOUT && process.env.BUNDLE_IS_FRESH;
    if (!isFresh) execFileSync(join(checkout, 'infra/lampson'), ['--help'], { stdio: 'pipe' });
    builtBundles.set(checkout, (built = realpathSync(join(checkout, 'dist/current'))));
  }
  return built;
}

/** A person who has Lampson installed and nothing set up: a scratch `$HOME`, and none of the suite's variables. */
export class Account {
  /** Removed by `stop`, so also a good place for projects. */
  readonly folder: string;
  readonly home: string;
  readonly env: Variables;
  /** To spread into the options of another process that should run as this person. */
  readonly user: Partial<typeof NOBODY>;
  private readonly programs: Program[] = [];
  private node = process.execPath;
  private build: string;

  constructor({ env, unprivileged, checkout = CHECKOUT, within = tmpdir() }: AccountOptions = {}) {
    this.build = bundle(checkout);
    this.folder = realpathSync(mkdtempSync(join(within, 'lampson-')));
    const userHome = join(this.folder, 'user');
    mkdirSync(userHome, { mode: 0o700 });
    this.env = {
      PATH: process.env.PATH,
      HOME: userHome,
      LANG: 'C.UTF-8',
      TZ: 'UTC',
      NODE_COMPILE_CACHE,
      NODE_OPTIONS,
      ...env,
    };
    this.home = this.env.LAMPSON_HOME ?? join(userHome, 'lampson');
    this.user = unprivileged && process.getuid?.() === 0 ? NOBODY : {};
    this.own(this.folder);
    if (this.user.uid) this.bringWithinReach();
  }

  /** What is started from now on is this checkout's build. */
  upgrade(): void {
    this.build = bundle(CHECKOUT);
  }

  /** Hands files that the test made to this person. */
  own(path: string): void {
    if (this.user.uid) execFileSync('chown', ['-R', `${NOBODY.uid}:${NOBODY.gid}`, path]);
  }

  /** Starts `lampson ARGS`. Its input stays open. */
  launch(args: string[], { cwd = this.folder, env }: RunOptions = {}): Program {
    const options = { cwd, env: { ...this.env, ...env }, ...this.user };
    const program = new Program(this.node, [join(this.build, 'app/lampson.js'), ...args], options);
    this.programs.push(program);
    return program;
  }

  /** Runs `lampson ARGS` to its end. */
  cli(args: string[], options: RunOptions = {}): Promise<Ending> {
    const program = this.launch(args, options);
    program.child.stdin.end(options.input);
    return program.ended;
  }

  /** The pid of this home's private Postgres, while it runs. */
  postgresPid(): number | null {
    const data = join(this.home, '.lampson/postgres/data');
    if (!existsSync(join(data, 'postmaster.pid'))) return null;
    const pid = Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'));
    return workingFolderOf(pid) === realpathSync(data) ? pid : null;
  }

  /** Ends what this person started, last first, and removes the folder. */
  async stop(): Promise<void> {
    for (const program of this.programs.toReversed()) await program.stop();
    const orphan = this.postgresPid();
    if (orphan) {
      process.kill(orphan, 'SIGINT');
      while (workingFolderOf(orphan)) await sleep(20);
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** A checkout under root's home is closed to `nobody`, and with it the bundle and the installed programs. */
  private bringWithinReach(): void {
    if (spawnSync('/bin/sh', ['-c', 'test -r "$0"', this.build], this.user).status === 0) return;
    const [tools, toolsCopy] = [join(CHECKOUT, '.tools'), join(this.folder, 'tools')];
    cpSync(this.build, join(this.folder, 'bundle'), { recursive: true });
    this.build = join(this.folder, 'bundle');
    if (!existsSync(tools)) return;
    cpSync(tools, toolsCopy, { recursive: true, verbatimSymlinks: true });
    this.node = this.node.replace(tools, toolsCopy);
    this.env.PATH = this.env.PATH?.replaceAll(tools, toolsCopy);
    // conda writes a program's first place into it.
    this.env.OPENSSL_CONF = join(toolsCopy, 'env/ssl/openssl.cnf');
  }
}
