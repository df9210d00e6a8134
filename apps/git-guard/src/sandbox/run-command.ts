import { type CommandLimits, megabytes, watchLimits } from './limits.ts';
import type { SandboxPolicy } from './policy.ts';
import type { Sandbox } from './sandbox.ts';
import { ScratchSpace } from './scratch-space.ts';
import { type Standby, startShell } from './standby.ts';

export interface Command {
  text: string;
  /** Without it, it runs until it ends or is aborted. */
  seconds?: number;
  limits: CommandLimits;
  signal: AbortSignal;
  standby?: Standby;
  onOutput?: (chunk: Buffer) => void;
}

export interface Ran {
  /** Standard output and error, as they came. Of a very long one, both ends. */
  output: Buffer;
  /** The middle of `output` was not kept. */
  isPartial: boolean;
  /** Null when it succeeded, or else how it ended: "exit code 2". */
  failure: string | null;
  /** Null when it was stopped or killed. */
  code: number | null;
}

export const KEPT_BYTES_PER_END = 4_000_000;
const DRAIN_MS = 1_000;

/** Runs a member's shell command. Whatever it started ends with it. */
export async function runCommand(sandbox: Sandbox, policy: SandboxPolicy, command: Command): Promise<Ran> {
  const { text, seconds, limits, signal, standby } = command;
  signal.throwIfAborted();
  const scratch = ScratchSpace.of(policy);
  const started = await (standby ? standby.startShell(policy, text) : startShell(sandbox, policy, text));
  signal.addEventListener('abort', started.kill);
  if (signal.aborted) started.kill();
  const reader = started.stdout;
  const output = new Ends();
  let stopped: string | null = null;
  const stop = (why: string): void => {
    stopped ??= `stopped ${why}`;
    started.kill();
  };
  reader.on('data', (chunk: Buffer) => {
    command.onOutput?.(chunk);
    if (output.add(chunk) > limits.outputBytes) stop(`for printing over ${megabytes(limits.outputBytes)}`);
  });
  const drained = new Promise((resolve) => reader.once('close', resolve));
  const watch = watchLimits(sandbox, limits, { pid: started.pid, scratch, stop });
  const timers = [
    seconds === undefined ? undefined : setTimeout(() => stop(`after its timeout of ${seconds} s`), seconds * 1000),
  ];
  try {
    const code = await started.exited.finally(watch.end);
    // Unconfined, a daemon can outlive the command and keep the pipe open.
    timers.push(setTimeout(() => reader.destroy(), DRAIN_MS));
    await drained;
    const emptied = await watch.checkScratch();
    if (emptied) stopped = `stopped ${emptied}`;
    const failure = stopped ?? (code === 0 ? null : code === null ? 'killed by a signal' : `exit code ${code}`);
    signal.throwIfAborted();
    return { output: output.joined(), isPartial: output.isPartial, failure, code: stopped ? null : code };
  } finally {
    signal.removeEventListener('abort', started.kill);
    for (const timer of timers) clearTimeout(timer);
  }
}

/** Both ends of what a command prints. */
export class Ends {
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private bytes = 0;
  private tailBytes = 0;
  private dropped = 0;

  get isPartial(): boolean {
    return this.dropped > 0;
  }

  /** Returns how many bytes have come in all. */
  add(chunk: Buffer): number {
    if (this.bytes < KEPT_BYTES_PER_END) this.head.push(chunk);
    else {
      this.tail.push(chunk);
      this.tailBytes += chunk.length;
    }
    while (this.tailBytes - this.dropped > KEPT_BYTES_PER_END) this.dropped += this.tail.shift()?.length ?? 0;
    return (this.bytes += chunk.length);
  }

  joined(): Buffer {
    const gap = this.isPartial ? `\n[${this.dropped} bytes were not kept]\n` : '';
    return Buffer.concat([...this.head, Buffer.from(gap), ...this.tail]);
  }
}
