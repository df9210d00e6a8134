import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import type { DownloadStore } from './download-store.ts';
import type { Answer } from './relay.ts';

const READ_BYTES = 262_144;
/** A proxy's or a login's page, sent with status 200 in place of a package. */
const WEB_PAGE = /^\s*<(?:!doctype html|html)/i;

/** The disk took no more of a download. */
export class NoRoom extends Error {}

/** One download on its way into the store. Any number of members read it as it grows, so none waits in silence. */
export class SharedDownload {
  /** Settles when nothing more will be written. */
  readonly written: Promise<void>;
  private size = 0;
  private end: 'whole' | Error | null = null;
  private users = 1;
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly store: DownloadStore,
    private readonly key: string,
    private readonly file: FileHandle,
    readonly headers: Record<string, string>,
    body: Answer['body'],
  ) {
    this.written = this.write(body);
  }

  /** Keeps the file open until `release`. False when it is closed already. */
  hold(): boolean {
    if (this.users === 0) return false;
    this.users += 1;
    return true;
  }

  release(): void {
    if (--this.users === 0) this.file.close().catch(() => {});
  }

  async *read(): AsyncGenerator<Buffer> {
    for (let position = 0; this.end !== 'whole' || position < this.size;) {
      if (position < this.size) {
        const chunk = Buffer.allocUnsafe(Math.min(READ_BYTES, this.size - position));
        const { bytesRead } = await this.file.read(chunk, 0, chunk.length, position);
        if (bytesRead === 0) throw new NoRoom();
        position += bytesRead;
        yield chunk.subarray(0, bytesRead);
      } else if (this.end instanceof Error) throw this.end;
      else await once(this.changes, 'change');
    }
  }

  private async write(body: Answer['body']): Promise<void> {
    const { store, key, headers } = this;
    const hash = createHash('sha256');
    let reserved = 0;
    let isPage = false;
    let end: 'whole' | Error = 'whole';
    try {
      for await (const chunk of body as AsyncIterable<Buffer>) {
        if (!store.reserve(chunk.length)) throw new NoRoom();
        reserved += chunk.length;
        await this.file.appendFile(chunk).catch(() => Promise.reject(new NoRoom()));
        if (this.size === 0) isPage = WEB_PAGE.test(chunk.toString('latin1', 0, 100));
        hash.update(chunk);
        this.size += chunk.length;
        this.changes.emit('change');
      }
    } catch (error) {
      end = error as Error;
    }
    this.end = end;
    this.changes.emit('change');
    this.release();
    store.release(reserved);
    if (end === 'whole' && !isPage) store.add(key, { headers, sha256: hash.digest('hex'), at: Date.now() }, this.size);
    else store.remove(key);
  }
}
