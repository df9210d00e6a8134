import { type ChildProcessWithoutNullStreams, spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { EventEmitter, once } from 'node:events';

const PATIENCE_MS = 90_000;

export interface Ending {
  /** null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** A process that a test started, with everything that it has printed. */
export class Program {
  stdout = '';
  stderr = '';
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  private readonly changes = new EventEmitter();
  private over = false;

  constructor(file: string, args: string[], options: SpawnOptionsWithoutStdio = {}) {
    this.child = spawn(file, args, options);
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream].setEncoding('utf8').on('data', (text: string) => {
        this[stream] += text;
        this.changes.emit('change');
      });
    }
    this.child.on('error', (error) => (this.stderr += error.message));
    // A program may end without reading its input.
    this.child.stdin.on('error', () => {});
    this.ended = new Promise((resolve) => {
      this.child.once('close', (code) => {
        this.over = true;
        this.changes.emit('change');
        resolve({ code, stdout: this.stdout, stderr: this.stderr });
      });
    });
  }

  /** Waits until either stream holds a match. */
  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const match = pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
      if (match) return match;
      if (this.over || signal.aborted) {
        throw new Error(`${this.child.spawnargs.join(' ')} never printed ${pattern}:\n${this.stdout}${this.stderr}`);
      }
      await once(this.changes, 'change', { signal }).catch(() => {});
    }
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Ending> {
    this.child.kill(signal);
    return this.ended;
  }
}
