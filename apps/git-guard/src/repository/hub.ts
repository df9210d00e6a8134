import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GuardError, say } from '@lampson/contracts';
import pLimit from 'p-limit';
import { stampOf, writeFiles } from '../state/disk.ts';
import { syncAll, syncNewObjects, syncRef, syncTree } from '../state/sync-to-disk.ts';
import type { Checkout } from './checkout.ts';
import { Git, headRef } from './git.ts';

/**
 * A bare repository between the person's and the members'. Only the guard writes it, and it never prunes, so members
 * can borrow its objects. It is fetched and not cloned: the person's stashes and other branches stay out.
 */
export class Hub {
  readonly git: Git;
  /** Goes up whenever a branch or a tag moves. */
  generation = 0;
  private refs = new Map<string, string>();
  private readonly tracked = new Map<string, string>();
  private readonly reflogs = new Map<string, { stamp: string; tips: string[] }>();
  private readonly exclusive = pLimit(1);

  private constructor(
    readonly path: string,
    private readonly checkout: Checkout,
  ) {
    this.git = new Git(path, { GIT_DIR: path });
  }

  static async open(path: string, checkout: Checkout): Promise<Hub> {
    if (!existsSync(path)) await create(path, checkout);
    const hub = new Hub(path, checkout);
    await hub.readRefs();
    return hub;
  }

  /** Branches, tags and the grafts of squashed merges, by their full names. */
  get all(): ReadonlyMap<string, string> {
    return this.refs;
  }

  tipOf(branch: string): string | null {
    return this.refs.get(headRef(branch)) ?? null;
  }

  /** The tip of the person's branch as it is now. While that has not moved, this runs no process. */
  async follow(branch: string): Promise<string> {
    const isStale = (): boolean => this.tracked.get(branch) !== this.checkout.stamp(branch);
    if (isStale()) await this.exclusive(async () => isStale() && this.fetchBranch(branch));
    return this.tipOf(branch) ?? '';
  }

  /** Every tip that the person's branch has had in the hub, from the hub's reflog. */
  formerTipsOf(branch: string): string[] {
    const name = join('logs', headRef(branch));
    const stamp = stampOf(this.path, [name]);
    const known = this.reflogs.get(branch);
    if (known?.stamp === stamp) return known.tips;
    const log = existsSync(join(this.path, name)) ? readFileSync(join(this.path, name), 'utf8') : '';
    const tips = [...new Set(log.match(/(?<=^\w+ )[0-9a-f]{40,64}(?= )/gm))];
    this.reflogs.set(branch, { stamp, tips });
    return tips;
  }

  /** Brings a commit of the person's repository, and keeps it under `ref`. */
  async take(commit: string, ref: string): Promise<void> {
    await this.git.fetch(this.checkout.paths.commonDir, [`+${commit}:${ref}`], FROM_PERSON);
  }

  /** Null deletes a branch. */
  setBranches(tips: [branch: string, commit: string | null][]): Promise<void> {
    const lines = tips.map(([branch, tip]) =>
      tip ? `update ${headRef(branch)} ${tip}\n` : `delete ${headRef(branch)}\n`,
    );
    return this.exclusive(async () => {
      await this.git.run(['update-ref', '--stdin'], { input: lines.join('') });
      for (const [branch, tip] of tips) {
        if (tip) this.refs.set(headRef(branch), tip);
        else this.refs.delete(headRef(branch));
      }
      this.generation += 1;
    });
  }

  /** Makes a branch, and the objects that have come since `sinceMs`, survive a power cut. */
  async syncBranch(branch: string, sinceMs: number): Promise<void> {
    await Promise.all([syncNewObjects(this.path, sinceMs), syncRef(this.path, headRef(branch))]);
  }

  /**
   * Takes note of where a branch is, since the person's git in a copy moves it too. It reads a loose ref without a
   * process.
   */
  rereadBranch(branch: string): Promise<string | null> {
    const file = join(this.path, headRef(branch));
    return this.exclusive(async () => {
      const loose = existsSync(file) ? readFileSync(file, 'utf8').trim() : null;
      if (loose !== this.tipOf(branch)) await this.readRefs();
      return this.tipOf(branch);
    });
  }

  /** Sets a branch to the commit that the ref `source` has, and gives that. Null when the branch has left `from`. */
  async advanceBranch(branch: string, source: string, from: string | null): Promise<string | null> {
    const to = await this.git.run(['rev-parse', '--verify', `${source}^{commit}`]);
    const { code, stderr } = await this.git.attempt([
      'update-ref',
      headRef(branch),
      to,
      this.tipOf(branch) === null ? '' : (from ?? ''),
    ]);
    const tip = await this.rereadBranch(branch);
    if (code === 0) return to;
    if (tip !== null && tip !== from) return null;
    throw new GuardError('failed', say('repository.gitFailed', { command: 'update-ref', folder: this.path, stderr }));
  }

  /** The files of a new repository that borrows the hub's objects and starts with its branches and tags. */
  borrowerFiles(head: string): Record<string, string | Buffer> {
    const inherited = ['shallow', 'info/exclude'].filter((name) => existsSync(join(this.path, name)));
    const sha256 = [...this.refs.values()].some((commit) => commit.length === 64);
    const format = sha256
      ? 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n'
      : 'repositoryformatversion = 0\n';
    const lfs = '[filter "lfs"]\nprocess = git-lfs filter-process\nrequired = true\n';
    return {
      ...Object.fromEntries(inherited.map((name) => [name, readFileSync(join(this.path, name))])),
      HEAD: `ref: ${headRef(head)}\n`,
      config: `[core]\nbare = false\n${format}[gc]\nautoDetach = false\n${this.checkout.lfsObjects ? lfs : ''}`,
      'objects/info/alternates': `${join(this.path, 'objects')}\n`,
      'packed-refs': [...this.refs].map(([ref, commit]) => `${commit} ${ref}\n`).join(''),
      [headRef(head)]: `${this.tipOf(head)}\n`,
    };
  }

  private async fetchBranch(branch: string): Promise<void> {
    const stamp = this.checkout.stamp(branch);
    const ref = headRef(branch);
    if ((await this.checkout.git.commitOf(ref)) === null) {
      const where = this.checkout.paths.top;
      throw new GuardError('failed', say('repository.branchGone', { branch, where }));
    }
    await this.dropClashing(ref);
    const began = Date.now();
    await this.git.fetch(this.checkout.paths.commonDir, [`+${ref}:${ref}`], { ...FROM_PERSON, tags: true });
    await this.syncBranch(branch, began);
    // A bare repository reads no .gitattributes. Only git's own driver is passed on, since any other is a program.
    const attributes = (await this.git.ask(['cat-file', 'blob', `${ref}:.gitattributes`])) ?? '';
    const unions = [...attributes.matchAll(/^(\S+)\s.*\bmerge=union\b/gm)].map(([, files]) => `${files} merge=union\n`);
    const exclude = join(this.checkout.paths.commonDir, 'info', 'exclude');
    writeFiles(this.path, {
      'info/attributes': unions.join(''),
      'info/exclude': existsSync(exclude) ? readFileSync(exclude) : '',
    });
    await this.readRefs();
    this.tracked.set(branch, stamp);
  }

  /** git cannot hold both `fix` and `fix/login`. The person has the one, so they have deleted the other. */
  private async dropClashing(ref: string): Promise<void> {
    const theirs = [...this.refs.keys()].filter((other) => !/^refs\/heads\/(?:team|archive)\//.test(other));
    for (const other of theirs.filter((each) => each.startsWith(`${ref}/`) || ref.startsWith(`${each}/`)))
      await this.git.run(['update-ref', '-d', other]);
  }

  private async readRefs(): Promise<void> {
    const lines = await this.git.lines([
      'for-each-ref',
      '--format=%(refname) %(objectname)',
      'refs/heads',
      'refs/tags',
      'refs/replace',
    ]);
    this.refs = new Map(lines.map((line) => line.split(' ') as [string, string]));
    this.generation += 1;
  }
}

/** Old histories hold objects that today's fsck rejects, and the person's own are trusted. */
const FROM_PERSON = {
  config: ['fetch.fsckObjects=false'],
  flags: ['--update-shallow', '--update-head-ok'],
  seconds: 3_000,
};

const SETTINGS = '[core]\nlogAllRefUpdates = true\nhooksPath = /dev/null\n[gc]\nauto = 0\npruneExpire = never\n';

async function create(path: string, checkout: Checkout): Promise<void> {
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  const format = await checkout.git.run(['rev-parse', '--show-object-format']);
  await new Git('/').run(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`, draft]);
  const config = readFileSync(join(draft, 'config'), 'utf8') + SETTINGS;
  writeFiles(draft, { config, 'lfs/objects/.keep': '' });
  await syncTree(draft);
  renameSync(draft, path);
  await syncAll([dirname(path)]);
}
