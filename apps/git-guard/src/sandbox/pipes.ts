import { execFile } from 'node:child_process';
import { closeSync, constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface Pipe {
  path: string;
  /** The guard's end. */
  socket: Socket;
  /** Takes the name away, once the program has opened its end or never will. */
  release: () => void;
}

const BATCH = 256;

/**
 * Named pipes to and from programs. Making them takes a process, so they are made in batches. None is used twice: a
 * member could keep one open, and would then read or write for whoever got it next.
 */
export class Pipes {
  private readonly unused: string[] = [];
  private batches = 0;
  private making: Promise<void> | null = null;

  constructor(private readonly folder: string) {}

  async take(count: number): Promise<string[]> {
    while (this.unused.length < count) await (this.making ??= this.make().finally(() => (this.making = null)));
    return this.unused.splice(-count);
  }

  private async make(): Promise<void> {
    const batch = this.batches++;
    const paths = Array.from({ length: BATCH }, (_, index) => join(this.folder, `pipe-${batch}-${index}`));
    await promisify(execFile)('mkfifo', paths);
    this.unused.push(...paths);
  }
}

/** Both ends are opened, so that the program's own opening does not block and the stream does not end before it. */
export function openPipe(path: string, direction: 'input' | 'output'): Pipe {
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
  const readable = direction === 'output';
  const socket = new Socket({ fd: readable ? reader : writer, readable, writable: !readable });
  // A program may end without reading its input.
  socket.on('error', () => {});
  const release = (): void => {
    closeSync(readable ? writer : reader);
    rmSync(path, { force: true });
  };
  return { path, socket, release };
}
