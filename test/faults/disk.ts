import { execFileSync, spawnSync } from 'node:child_process';
import { globSync, mkdtempSync, realpathSync, rmdirSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** How Lampson, or a program that it ran, names a full disk. */
export const FULL_DISK = /The disk that holds .* is full|No space left on device/i;

const FULL_MS = 5_000;
const MOST_TRIES = 50;

/** A tmpfs in a scratch folder, for Lampson's home and the projects. */
export class SmallDisk {
  /** Resolves when the disk has room again. */
  room: Promise<void> = Promise.resolve();

  private constructor(readonly path: string) {}

  /** Null where this user may not mount. */
  static mount() {
    const path = realpathSync(mkdtempSync(join(tmpdir(), 'lampson-disk-')));
    if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256m', 'tmpfs', path]).status === 0) return new SmallDisk(path);
    rmdirSync(path);
    return null;
  }

  /** Leaves `bytes` free for some seconds. */
  fill(bytes: number) {
    const filler = join(this.path, 'filler');
    const free = () => statfsSync(this.path).bavail * statfsSync(this.path).bsize;
    // Lampson writes meanwhile, so what was free a moment ago may not fit.
    for (let part = 0; free() > bytes; part++) {
      if (part === MOST_TRIES) throw new Error(`fallocate did not fill ${this.path}.`);
      spawnSync('fallocate', ['--length', String(Math.max(free() - bytes, 1)), `${filler}-${part}`]);
    }
    return (this.room = sleep(FULL_MS).then(() => {
      for (const file of globSync(`${filler}-*`)) rmSync(file);
    }));
  }

  unmount() {
    execFileSync('umount', ['--lazy', this.path]);
    rmdirSync(this.path);
  }
}
