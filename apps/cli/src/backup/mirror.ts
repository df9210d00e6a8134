import {
  type BigIntStats,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';

/** Something went away, or became another kind of thing, between the look and the copy. */
const CHANGED_MEANWHILE = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'EINVAL']);

/**
 * A copy of a folder that others are writing. When a pass finds nothing to do, the copy is the folder as it was at one
 * moment. Sockets and pipes are left out.
 */
export class Mirror {
  /** By path within the folder. Paths are held as Latin-1, a byte for a character, since a name need not be UTF-8. */
  private stamps = new Map<string, string>();

  /** `leavesOut` is given paths such as `/agents/dev.agent.json`. */
  constructor(
    private readonly source: string,
    private readonly target: string,
    private readonly leavesOut: (path: string) => boolean,
  ) {
    mkdirSync(target);
  }

  /** Copies what has changed since the last pass, and returns those paths. */
  pass(): string[] {
    const stamps = new Map<string, string>();
    const changed: string[] = [];
    const visit = (path: string): void => {
      try {
        const stats = lstatSync(under(this.source, path), { bigint: true });
        const stamp = stampOf(stats);
        if (this.stamps.get(path) !== stamp) {
          changed.push(path);
          this.copy(path, stats);
        }
        stamps.set(path, stamp);
        if (stats.isDirectory()) this.entriesOf(path).forEach(visit);
      } catch (error) {
        if (!CHANGED_MEANWHILE.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
        changed.push(path);
      }
    };
    this.entriesOf('').forEach(visit);

    for (const path of this.stamps.keys()) {
      if (stamps.has(path)) continue;
      changed.push(path);
      // What was in a folder went with it, and a link that took the folder's place must not be followed.
      const parent = path.slice(0, path.lastIndexOf('/'));
      if (parent === '' || stamps.get(parent) === FOLDER) this.remove(path);
    }
    this.stamps = stamps;
    return changed.map(readable);
  }

  private entriesOf(folder: string): string[] {
    return readdirSync(under(this.source, folder), 'latin1')
      .map((name) => `${folder}/${name}`)
      .filter((path) => !this.leavesOut(readable(path)));
  }

  private copy(path: string, stats: BigIntStats): void {
    const [from, to] = [under(this.source, path), under(this.target, path)];
    this.remove(path);
    if (stats.isDirectory()) mkdirSync(to, Number(stats.mode) | 0o700);
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from, 'buffer'), to);
    if (stats.isFile()) {
      copyFileSync(from, to, constants.COPYFILE_FICLONE);
      utimesSync(to, stats.atime, stats.mtime);
    }
  }

  private remove(path: string): void {
    const copy = under(this.target, path);
    if (lstatSync(copy, { throwIfNoEntry: false })) rmSync(copy, { recursive: true });
  }
}

const FOLDER = 'folder';

function stampOf(stats: BigIntStats): string {
  return stats.isDirectory() ? FOLDER : `${stats.ino}:${stats.ctimeNs}:${stats.size}`;
}

function under(folder: string, path: string): Buffer {
  return Buffer.concat([Buffer.from(folder), Buffer.from(path, 'latin1')]);
}

function readable(path: string): string {
  return Buffer.from(path, 'latin1').toString();
}
