import { globSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { entryAt, stampOf } from '../state/disk.ts';
import { syncNow } from '../state/sync-to-disk.ts';

/** Only the guard takes these: in the hub, and in the person's repository. */
const IN_HUB = ['*.lock', 'refs/**/*.lock', 'views/*/*.lock'];
const OWN = ['refs/heads/{team,archive,lampson}/**/*.lock', '{,worktrees/*/}lampson-*.lock'];
/** The person's git takes these too. */
const SHARED = ['*.lock', 'worktrees/*/*.lock', 'refs/{heads,tags}/**/*.lock'];
/** A shared lock is the guard's only if it dates from this long after the guard began a command there. */
const COMMAND_MS = 60_000n;
/** A git that outlived its guard gets this long to finish. */
const GRACE_MS = 2_000;

/** A git that is killed with the guard leaves its locks behind, and git never removes those. */
export class StaleLocks {
  private readonly marker: string;

  constructor(
    private readonly hub: string,
    private readonly personGitDir: string,
  ) {
    this.marker = `${hub}.holds-locks`;
  }

  /** Runs a command that takes locks in the person's repository. The caller sees to it that no other runs. */
  async marking<Result>(command: () => Promise<Result>): Promise<Result> {
    writeFileSync(this.marker, '');
    syncNow(dirname(this.marker));
    return command().finally(() => rmSync(this.marker, { force: true }));
  }

  /** For a guard that has not run git in this project yet. */
  async clear(): Promise<void> {
    const found = [...locksIn(this.hub, IN_HUB), ...locksIn(this.personGitDir, OWN), ...this.ofMarkedCommand()];
    const stamps = new Map(found.map((lock) => [lock, stampOf('/', [lock])]));
    if (found.length > 0) await sleep(GRACE_MS);
    for (const [lock, stamp] of stamps) if (stampOf('/', [lock]) === stamp) rmSync(lock, { force: true });
    rmSync(this.marker, { force: true });
  }

  private ofMarkedCommand(): string[] {
    const began = entryAt(this.marker)?.mtimeMs;
    if (began === undefined) return [];
    return locksIn(this.personGitDir, SHARED).filter((lock) => {
      const taken = entryAt(lock)?.mtimeMs ?? 0n;
      return taken >= began && taken < began + COMMAND_MS;
    });
  }
}

function locksIn(cwd: string, patterns: string[]): string[] {
  return globSync(patterns, { cwd }).map((name) => join(cwd, name));
}
