import { linkSync, mkdirSync, readFileSync, readlinkSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Git } from '../repository/git.ts';
import { type Change, SUBMODULE } from '../repository/history.ts';
import { digest, entryAt, foldersOf } from '../state/disk.ts';
import { syncAll } from '../state/sync-to-disk.ts';

export interface Move {
  from: string;
  to: string;
}

const BLOCK_BYTES = 4_096;

/**
 * What a move of main changes in the folder that has it checked out. git writes the files, then the index, then the
 * branch, and takes nothing back when it fails or is killed on the way. This does.
 */
export class CheckoutUpdate {
  private readonly backups: string;
  private readonly files: Change[];

  constructor(
    readonly git: Git,
    readonly gitDir: string,
    private readonly move: Move,
    readonly changes: Change[],
  ) {
    this.backups = join(gitDir, `lampson-backup-${move.to}`);
    this.files = changes.filter(({ mode }) => mode !== SUBMODULE);
  }

  /** For the new files and a new index. The old files free nothing, since they are kept until main has moved. */
  async bytesNeeded(): Promise<number> {
    const input = this.written.map(({ object }) => `${object}\n`).join('');
    const sizes = await this.git.lines(['cat-file', '--batch-check=%(objectsize)'], { input });
    const index = Number(entryAt(join(this.gitDir, 'index'))?.size ?? 0);
    return sizes.reduce((sum, size) => sum + Number(size) + BLOCK_BYTES, index);
  }

  /** git replaces a file and never writes into it, so a hard link keeps the old one, and brings it back on a full disk. */
  backUp(): void {
    mkdirSync(this.backups, { recursive: true });
    for (const { path } of this.files.filter(({ status }) => status !== 'A')) {
      try {
        linkSync(this.fileOf(path), this.backupOf(path));
      } catch {
        // Where links are not possible, `restoreFiles` checks the old content out again.
      }
    }
  }

  dropBackups(): void {
    rmSync(this.backups, { recursive: true, force: true });
  }

  /**
   * Puts back the files and index entries that git had come to. Whatever else is found there is the person's, and
   * stays.
   */
  async restoreFiles(): Promise<void> {
    for (const { path, status } of this.written) {
      if (!this.isBackedUpAsItIs(path) && (await this.matchOf(path))) rmSync(this.fileOf(path));
      if (status === 'A') this.removeEmptyFolders(path);
    }
    const missing = this.files.filter(({ status, path }) => status !== 'A' && !entryAt(this.fileOf(path)));
    for (const { path } of missing.filter((each) => entryAt(this.backupOf(each.path)))) {
      mkdirSync(dirname(this.fileOf(path)), { recursive: true });
      renameSync(this.backupOf(path), this.fileOf(path));
    }
    await this.restoreIndex();
    await this.checkOut(missing.filter(({ path }) => !entryAt(this.fileOf(path))));
    await this.syncFiles();
    this.dropBackups();
  }

  restoreIndex(): Promise<void> {
    return this.moveIndex(this.move.to, this.move.from);
  }

  /** Sets the index entries that are as in `before` to what `after` has. */
  async moveIndex(before: string, after: string): Promise<void> {
    const compare = ['diff-index', '--cached', '--name-only', '--no-renames', '--ignore-submodules=none', '-z', before];
    const others = new Set(await this.git.fields(compare));
    await this.stage(
      after,
      this.changes.filter(({ path }) => !others.has(path)),
    );
  }

  async stage(commit: string, changes: Change[] = this.changes): Promise<void> {
    // With no path, git would reset them all.
    if (changes.length === 0) return;
    const reset = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', commit];
    await this.git.run(reset, { input: changes.map(({ path }) => path).join('\0') });
  }

  /** A power cut just after main moved can leave files empty or cut. One that changed after `movedAtNs` is the person's. */
  async cutFiles(movedAtNs: bigint): Promise<Change[]> {
    const cut: Change[] = [];
    for (const change of this.written) {
      const entry = entryAt(this.fileOf(change.path));
      if (entry && entry.mtimeNs <= movedAtNs && (await this.matchOf(change.path)) === 'start') cut.push(change);
    }
    return cut;
  }

  syncFiles(): Promise<void> {
    const paths = this.files.flatMap(({ path }) => [path, ...foldersOf(path)]);
    return syncAll([...paths, '.'].map((path) => this.fileOf(path)));
  }

  private get written(): Change[] {
    return this.files.filter(({ status }) => status !== 'D');
  }

  /** Whether the file holds all or the start of its new content. Removing such a file loses nothing. */
  private async matchOf(path: string): Promise<'whole' | 'start' | null> {
    const file = this.fileOf(path);
    const entry = entryAt(file);
    const behindLink = foldersOf(path).some((folder) => entryAt(this.fileOf(folder))?.isSymbolicLink());
    if (behindLink || !(entry?.isFile() || entry?.isSymbolicLink())) return null;
    const content = entry.isFile() ? readFileSync(file) : readlinkSync(file, 'buffer');
    for (const form of ['blob', '--filters']) {
      const { stdout: whole } = await this.git.attempt(['cat-file', form, `${this.move.to}:${path}`], {
        maxBytes: content.length,
      });
      if (whole.subarray(0, content.length).equals(content)) return whole.length === content.length ? 'whole' : 'start';
    }
    return null;
  }

  private isBackedUpAsItIs(path: string): boolean {
    const backup = entryAt(this.backupOf(path));
    return backup !== null && backup.ino === entryAt(this.fileOf(path))?.ino;
  }

  private removeEmptyFolders(path: string): void {
    try {
      for (const folder of foldersOf(path)) if (entryAt(this.fileOf(folder))) rmdirSync(this.fileOf(folder));
    } catch {
      // It holds other files.
    }
  }

  async checkOut(changes: Change[]): Promise<void> {
    const input = changes.map(({ path }) => `${path}\0`).join('');
    if (input) await this.git.run(['checkout-index', '--force', '--index', '-z', '--stdin'], { input });
  }

  private fileOf(path: string): string {
    return join(this.git.cwd, path);
  }

  private backupOf(path: string): string {
    return join(this.backups, digest(path));
  }
}
