import { existsSync, readdirSync, readFileSync } from 'node:fs';

interface ProcessEntry {
  group: number;
  session: number;
  /** In clock ticks since boot. It tells a process from a later one with the same id. */
  startedAt: string;
}

const HAS_PROC = existsSync('/proc/self/stat');

/**
 * The process group of a program that the guard started. Once a group is empty, the system may give its id to any
 * other program. So it is signalled only while `/proc` shows its first leader, or a process that the leader left behind.
 */
export class ProcessGroup {
  private readonly leaderStartedAt: string | undefined;
  private leaderEnded = false;

  /** `session` is the one that the program was started in, which only the guard's own processes can belong to. */
  constructor(
    private readonly id: number,
    private readonly session: number,
  ) {
    this.leaderStartedAt = entryOf(id)?.startedAt;
  }

  noteLeaderEnded(): void {
    this.leaderEnded = true;
  }

  kill(): void {
    if (this.isOurs()) this.signal('SIGKILL');
  }

  private isOurs(): boolean {
    // To `kill`, 0 means the caller's own group and -1 means every process.
    if (!(this.id > 1)) return false;
    if (!HAS_PROC) return !this.leaderEnded;
    const isMember = (entry: ProcessEntry | null): boolean =>
      entry?.group === this.id && entry.session === this.session;
    const leader = entryOf(this.id);
    if (leader) return isMember(leader) && leader.startedAt === this.leaderStartedAt;
    // Signal 0 delivers nothing. It spares the search when the group is empty, as it nearly always is.
    return this.signal(0) && readdirSync('/proc').some((name) => /^\d+$/.test(name) && isMember(entryOf(Number(name))));
  }

  /** False when the group has no process that the guard may signal. */
  private signal(signal: 'SIGKILL' | 0): boolean {
    try {
      return process.kill(-this.id, signal);
    } catch {
      return false;
    }
  }
}

/** Null when there is no such process. */
function entryOf(pid: number): ProcessEntry | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The program's name, in parentheses, may hold any character.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { group: Number(fields[2]), session: Number(fields[3]), startedAt: fields[19] ?? '' };
  } catch {
    return null;
  }
}
