import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Pipes } from './pipes.ts';

export interface Spawned {
  /** Its process group, or null when it could not start. */
  pid: Promise<number | null>;
  /** Null when the spawner was lost meanwhile. */
  code: Promise<number | null>;
  /** Stops waiting for the code. */
  abandon: () => void;
}

interface Waiting {
  started: (pid: number | null) => void;
  ended: (code: number | null) => void;
}

/**
 * Each line of input names a file that prepares a program. That inherits none of the guard's open files. `set -m`
 * gives it a process group, and keeps bash from making it deaf to SIGINT. When the input ends, the guard has died:
 * the shells that wait for programs are then told to end.
 */
const LOOP = `for open in /dev/fd/*; do [ "\${open##*/}" -le 2 ] || eval "exec \${open##*/}>&-"; done
set -m
while read -r lampson_job; do
  (
    exec 3>&1
    . "$1/$lampson_job" && {
      set -m
      exec "\${lampson_argv[@]}" <&0 3>&- &
      exec </dev/null &>/dev/null 4<&-
      set +m
      echo "$lampson_job started $!" >&3
      wait $!
    }
    echo "$lampson_job ended $?" >&3
  ) &
  jobs >/dev/null # Lets go of those that have ended.
done
kill -TERM $(jobs -pr)
rm -rf "$1"`;

/** No sandbox sees it, wherever the project and `TMPDIR` lie, and what is written there stays off the disk. */
const MEMORY = '/dev/shm';
const IDLE_MS = 600_000;

/** A small shell that starts programs. Node would fork the whole guard for each, which blocks it for 10 ms or more. */
export class Spawner {
  private static current: Spawner | null = null;
  private readonly folder = mkdtempSync(join(existsSync(MEMORY) ? MEMORY : tmpdir(), 'lampson-spawner-'));
  readonly pipes = new Pipes(this.folder);
  private readonly shell: ChildProcess;
  private readonly reports: Socket;
  private readonly waiting = new Map<string, Waiting>();
  private readonly idle = setTimeout(() => this.waiting.size === 0 && this.close(), IDLE_MS).unref();
  private jobs = 0;

  /** One serves the whole process, and a lost one is replaced. systemd empties `MEMORY` when its user logs out. */
  static get(): Spawner {
    if (!Spawner.current || !existsSync(Spawner.current.folder)) Spawner.current = new Spawner();
    Spawner.current.idle.refresh();
    return Spawner.current;
  }

  private constructor() {
    this.shell = spawn('bash', ['--norc', '-c', LOOP, 'lampson-spawner', this.folder], {
      cwd: '/',
      env: { PATH: process.env.PATH },
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: true,
    });
    this.reports = this.shell.stdout as Socket;
    createInterface(this.reports).on('line', (line) => this.receive(line));
    this.shell.stdin?.on('error', () => {});
    for (const event of ['error', 'exit']) this.shell.once(event, () => this.close());
    this.shell.unref();
    this.reports.unref();
  }

  /** The shell leads a session of its own, in which all its programs start. */
  get session(): number {
    return this.shell.pid ?? 0;
  }

  /** `preparation` is shell text. It sets `lampson_argv`, the folder, the variables and the streams, or it fails. */
  spawn(preparation: string): Spawned {
    const job = `${++this.jobs}`;
    const file = join(this.folder, job);
    writeFileSync(file, preparation);
    const pid = Promise.withResolvers<number | null>();
    const code = Promise.withResolvers<number | null>();
    this.waiting.set(job, { started: pid.resolve, ended: code.resolve });
    this.reports.ref();
    this.shell.stdin?.write(`${job}\n`);
    return {
      pid: pid.promise.finally(() => rmSync(file, { force: true })),
      code: code.promise,
      abandon: () => this.end(job, null),
    };
  }

  private receive(line: string): void {
    const [job = '', event, number] = line.split(' ');
    if (event === 'started') this.waiting.get(job)?.started(Number(number));
    else this.end(job, Number(number));
  }

  private end(job: string, code: number | null): void {
    this.waiting.get(job)?.started(null);
    this.waiting.get(job)?.ended(code);
    this.waiting.delete(job);
    this.idle.refresh();
    if (this.waiting.size === 0) this.reports.unref();
  }

  private close(): void {
    if (Spawner.current === this) Spawner.current = null;
    this.shell.stdin?.end();
    for (const job of this.waiting.keys()) this.end(job, null);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
