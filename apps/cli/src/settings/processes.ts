import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';

/** What tells a live process from a later one with the same pid, or null when it has ended. */
export function birthOf(pid: number): string | null {
  if (process.platform !== 'linux') return outputOf('ps', ['-o', 'lstart=', '-p', String(pid)]) || null;
  return unlessGone(() => {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    const startTicks = fields[18];
    return state === 'Z' ? null : `${boot}/${startTicks}`;
  });
}

/** The real path of a live process's working folder, or null when it has ended or is another user's. */
export function workingFolderOf(pid: number): string | null {
  if (process.platform === 'linux') return unlessGone(() => readlinkSync(`/proc/${pid}/cwd`));
  return /^n(.+)$/m.exec(outputOf('lsof', ['-a', '-p', String(pid), '-d', 'cwd', '-Fn']))?.[1] ?? null;
}

function unlessGone(read: () => string | null): string | null {
  try {
    return read();
  } catch {
    return null;
  }
}

function outputOf(program: string, args: string[]): string {
  const env = { PATH: '/bin:/usr/bin:/usr/sbin', LC_ALL: 'en_US.UTF-8', TZ: 'UTC' };
  return spawnSync(program, args, { encoding: 'utf8', env }).stdout.trim();
}
