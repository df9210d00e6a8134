import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Mount } from '../sandbox/room.ts';
import { digest } from '../state/disk.ts';
import { Checkout, type CheckoutPaths } from './checkout.ts';
import { headRef } from './git.ts';
import { History } from './history.ts';
import { Hub } from './hub.ts';
import { IgnoredFiles } from './ignored-files.ts';
import { StaleLocks } from './stale-locks.ts';
import { View } from './view.ts';

/** A project's git as the guard holds it: the person's copy and the hub beside it. */
export class Repository {
  readonly history: History;
  readonly ignored: IgnoredFiles;
  /** Merges are checked and landed one at a time. */
  readonly merging = pLimit(1);
  readonly mirroring = pLimit(1);
  /** Goes up as the guard begins to change main, and again when it is through. */
  landings = 0;
  private readonly personViews = new Map<string, { tip: string; view: Promise<View> }>();

  private constructor(
    readonly checkout: Checkout,
    readonly hub: Hub,
    readonly locks: StaleLocks,
  ) {
    this.history = new History(hub.git);
    this.ignored = new IgnoredFiles(checkout);
  }

  static async open(paths: CheckoutPaths, stateFolder: string): Promise<Repository> {
    const checkout = new Checkout(paths);
    const hubPath = join(stateFolder, 'hub.git');
    const locks = new StaleLocks(hubPath, paths.commonDir);
    await locks.clear();
    return new Repository(checkout, await Hub.open(hubPath, checkout), locks);
  }

  /** Git LFS looks for objects beside a repository that it borrows from. */
  get mounts(): Mount[] {
    const lfs = this.checkout.lfsObjects;
    const hub: Mount = { kind: 'read', path: this.hub.path };
    return lfs === null ? [hub] : [hub, { kind: 'read', path: join(this.hub.path, 'lfs', 'objects'), from: lfs }];
  }

  /** Stands in for the person's `.git` in sandboxes, so that reading commands work there and their config stays hidden. */
  async personView(main: string): Promise<View> {
    const tip = await this.hub.follow(main);
    const known = this.personViews.get(main);
    if (known?.tip === tip) return known.view;
    const view = new View(this.hub, `person.${digest(main)}`, main);
    const refresh = async (): Promise<View> => {
      await known?.view.catch(() => {});
      if (!existsSync(view.gitFile)) view.create();
      await view.refresh();
      return view;
    };
    const latest = { tip, view: refresh() };
    this.personViews.set(main, latest);
    latest.view.catch(() => this.personViews.delete(main));
    return latest.view;
  }

  /** The tips, in the person's repository, of those of `branches` that exist there. */
  async personTips(branches: string[]): Promise<Map<string, string>> {
    if (branches.length === 0) return new Map();
    const format = '--format=%(refname:lstrip=2) %(objectname)';
    const lines = await this.checkout.git.lines(['for-each-ref', format, ...branches.map(headRef)]);
    return new Map(lines.map((line) => line.split(' ') as [string, string]));
  }

  /**
   * Shows the hub's branches in the person's repository. One that they have checked out, or have committed on
   * themselves, is left as it is. Returns those.
   */
  async show(branches: string[]): Promise<string[]> {
    const { git } = this.checkout;
    const shown = await this.personTips(branches);
    const stale = branches.filter((branch) => shown.get(branch) !== this.hub.tipOf(branch));
    const left: string[] = [];
    for (const branch of stale) {
      const tip = shown.get(branch);
      if (tip !== undefined && (await this.isHeld(branch, tip))) left.push(branch);
    }
    const refs = stale.filter((branch) => !left.includes(branch)).map(headRef);
    if (refs.length > 0)
      await git.fetch(
        this.hub.path,
        refs.map((ref) => `+${ref}:${ref}`),
        TRUSTED,
      );
    return left;
  }

  /** Gives the person's repository a commit of the hub, under no name. */
  async handOver(commit: string): Promise<void> {
    await this.checkout.git.fetch(this.hub.path, [commit], TRUSTED);
  }

  private async isHeld(branch: string, tip: string): Promise<boolean> {
    const [holder, known] = await Promise.all([
      this.checkout.git.run(['for-each-ref', '--format=%(worktreepath)', headRef(branch)]),
      this.hub.git.commitOf(tip),
    ]);
    return holder !== '' || known === null;
  }
}

/** The hub checked these objects when it took them. */
const TRUSTED = { config: ['fetch.fsckObjects=false'] };
