import { execFile } from 'node:child_process';
import { chmodSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface Pipe {
  /** For the child. The caller closes it once the child has started. */
  writer: number;
  reader: Socket;
}

/**
 * Real pipes for commands' output. Node gives a child sockets, on which `echo > /dev/stderr` fails.
 * Making one takes a process, so each is used again once its last writer has gone.
 */
export class Pipes {
  private readonly idle: string[] = [];
  private made = 0;

  constructor(private readonly folder: string) {}

  async open(): Promise<Pipe> {
    const path = this.idle.pop() ?? (await this.make());
    // The last command could change its mode through /proc.
    chmodSync(path, 0o600);
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writer = openSync(path, constants.O_WRONLY);
    const reader = new Socket({ fd, readable: true, writable: false });
    reader.once('close', () => reader.readableEnded && this.idle.push(path));
    return { writer, reader };
  }

  private async make(): Promise<string> {
    const path = join(this.folder, `pipe-${this.made++}`);
    await promisify(execFile)('mkfifo', [path]);
    return path;
  }
}
