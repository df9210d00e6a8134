import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { entryAt, writeFiles } from '../state/disk.ts';
import { headRef } from './git.ts';
import type { Hub } from './hub.ts';

/**
 * A git directory that shows a folder against one of the hub's branches, under the hub's settings. Whoever only reads
 * a copy gets this one, so a member's own config and hooks never run for the person or for a teammate.
 */
export class View {
  readonly path: string;
  /** A `.git` file that leads here. */
  readonly gitFile: string;

  constructor(
    private readonly hub: Hub,
    name: string,
    private readonly branch: string,
  ) {
    this.path = join(hub.path, 'views', name);
    this.gitFile = join(this.path, 'gitfile');
  }

  get link(): string {
    return `gitdir: ${this.path}\n`;
  }

  /** A power cut can leave its files empty. */
  get isWhole(): boolean {
    return ['HEAD', 'commondir', 'gitfile', 'index'].every((name) => entryAt(join(this.path, name))?.size);
  }

  create(): this {
    writeFiles(this.path, {
      HEAD: `ref: ${headRef(this.branch)}\n`,
      commondir: `${this.hub.path}\n`,
      gitfile: this.link,
    });
    return this;
  }

  /** Makes its index match the branch. */
  async refresh(): Promise<void> {
    const draft = join(this.path, 'index.new');
    const env = { GIT_INDEX_FILE: draft, GIT_WORK_TREE: this.path };
    const { git } = this.hub;
    const [tree] = await Promise.all([
      git.run(['ls-tree', '-r', '-d', '-z', headRef(this.branch)]),
      git.run(['read-tree', headRef(this.branch)], { env }),
    ]);
    // Otherwise `git status` enters a nested repository, and runs what its config says.
    const nested = tree.split('\0').flatMap((entry) => /^160000 \S+ \S+\t(.*)$/s.exec(entry)?.[1] ?? []);
    if (nested.length > 0) {
      await git.run(['update-index', '--skip-worktree', '-z', '--stdin'], { env, input: `${nested.join('\0')}\0` });
    }
    renameSync(draft, join(this.path, 'index'));
  }
}
