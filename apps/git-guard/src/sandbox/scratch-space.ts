import { join } from 'node:path';
import { freeBytes, sizeText } from '../state/disk-space.ts';
import type { SandboxPolicy } from './policy.ts';
import { capture } from './process.ts';
import type { Sandbox } from './sandbox.ts';

/** With less than this free, scratch space may not be larger than what is left. */
const LOW_DISK_BYTES = 500_000_000;
/** Scratch space this small is not what fills a disk. */
const ALWAYS_ALLOWED_BYTES = 20_000_000;
/** What others free on the disk hides growth from the estimate. */
const REMEASURE_MS = 60_000;
const MOST_KEPT = 5_000;

/** Folders stay, since running sandboxes have mounts on some. */
const EMPTY = 'find "${!1}" -xdev -type d ! -perm -u=rwx -exec chmod u+rwx {} \\; -o ! -type d -exec rm -f {} +';

/**
 * A member's `/tmp` and home. Measuring them takes a process, so that is done only when the disk has lost enough to
 * matter.
 */
export class ScratchSpace {
  private static readonly all = new Map<string, ScratchSpace>();
  private last: { bytes: number | null; free: number; at: number };
  private enforcing: Promise<string | null> | null = null;

  private constructor(private readonly folder: string) {
    this.last = { bytes: null, free: freeBytes(folder), at: Date.now() };
  }

  static of({ scratch: folder }: SandboxPolicy): ScratchSpace | null {
    if (folder === undefined) return null;
    if (ScratchSpace.all.size >= MOST_KEPT) ScratchSpace.all.clear();
    const space = ScratchSpace.all.get(folder) ?? new ScratchSpace(folder);
    ScratchSpace.all.set(folder, space);
    return space;
  }

  /** Past its limit, it calls `stop` and empties the space. Gives the sentence that says so, or null. */
  enforce(sandbox: Sandbox, mostBytes: number, stop: (why: string) => void): Promise<string | null> {
    const { bytes, free: freeThen, at } = this.last;
    const free = freeBytes(this.folder);
    const estimate = (bytes ?? (free < LOW_DISK_BYTES ? Infinity : 0)) + Math.max(freeThen - free, 0);
    if (estimate > limitOf(mostBytes, free) || Date.now() - at > REMEASURE_MS)
      this.enforcing ??= this.emptyIfOver(sandbox, mostBytes, stop).finally(() => (this.enforcing = null));
    return this.enforcing ?? Promise.resolve(null);
  }

  private async emptyIfOver(sandbox: Sandbox, mostBytes: number, stop: (why: string) => void): Promise<string | null> {
    const limit = await this.exceededLimit(mostBytes);
    if (limit === null) return null;
    const why =
      limit < mostBytes
        ? 'for filling the disk through $TMPDIR and $HOME'
        : `for keeping over ${sizeText(limit)} in $TMPDIR and $HOME`;
    stop(why);
    // In a sandbox, since the member could make a link of any folder while it is being emptied.
    const empty = (name: string): Promise<unknown> =>
      sandbox.script({ mounts: [], cwd: '/', env: {}, scratch: this.folder }, EMPTY, [name]);
    await empty('TMPDIR');
    if ((await this.exceededLimit(mostBytes)) === null) return `${why}, so $TMPDIR was emptied`;
    await empty('HOME');
    await this.exceededLimit(mostBytes);
    return `${why}, so both were emptied`;
  }

  private async exceededLimit(mostBytes: number): Promise<number | null> {
    const free = freeBytes(this.folder);
    const argv = ['du', '-skx', ...['home', 'tmp'].map((name) => join(this.folder, name))];
    const { stdout } = await capture({ argv, cwd: '/', env: { PATH: process.env.PATH } });
    const bytes = (stdout.toString().match(/^\d+/gm) ?? []).reduce(
      (sum, kilobytes) => sum + Number(kilobytes) * 1024,
      0,
    );
    this.last = { bytes, free, at: Date.now() };
    return bytes > limitOf(mostBytes, free) ? limitOf(mostBytes, free) : null;
  }
}

function limitOf(mostBytes: number, free: number): number {
  return free < LOW_DISK_BYTES ? Math.min(mostBytes, Math.max(free, ALWAYS_ALLOWED_BYTES)) : mostBytes;
}
