import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ATTACHMENT_FOLDERS, GuardError, say } from '@lampson/contracts';
import type { Mount } from '../sandbox/policy.ts';
import { isWithin } from '../state/disk.ts';

/** Copies of an objective's attachments, outside the project and so outside git. Postgres has the originals. */
export class Attachments {
  constructor(
    private readonly folder: string,
    private readonly sandboxed: boolean,
  ) {}

  has(agent: string, path: string): boolean {
    return existsSync(this.fileAt(agent, path));
  }

  async keep(agent: string, path: string, content: Buffer): Promise<void> {
    const file = this.fileAt(agent, path);
    const draft = join(this.folder, randomUUID());
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, content, { flush: true });
    await rename(draft, file);
  }

  /** Only a folder that exists is mounted, and a sandbox that lasts must also show the files that come later. */
  async makeFolders(agent: string): Promise<void> {
    for (const { real } of this.placesOf(agent)) await mkdir(real, { recursive: true });
  }

  mountsFor(agent: string): Mount[] {
    return this.foldersOf(agent).map(({ named, real }) =>
      this.sandboxed ? { kind: 'read', path: named, from: real } : { kind: 'read', path: real },
    );
  }

  /** Without a sandbox nothing is mounted, so a file tool is led to the real folder. */
  resolve(agent: string, path: string): string {
    const folder = !this.sandboxed && this.foldersOf(agent).find(({ named }) => isWithin(named, path));
    return folder ? folder.real + path.slice(folder.named.length) : path;
  }

  /** For a command that looked for them where only a sandbox has them. "" otherwise. */
  noteOn(agent: string, command: string): string {
    const missed = this.sandboxed ? [] : this.foldersOf(agent);
    return missed
      .filter(({ named, real }) => command.includes(named) && !command.includes(real))
      .map(({ named, real }) => `Commands find the files of ${named} in ${real}.`)
      .join(' ');
  }

  remove(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  private foldersOf(agent: string): { named: string; real: string }[] {
    return this.placesOf(agent).filter(({ real }) => existsSync(real));
  }

  private placesOf(agent: string): { named: string; real: string }[] {
    return [
      { named: ATTACHMENT_FOLDERS.shared, real: join(this.folder, 'shared') },
      { named: ATTACHMENT_FOLDERS.own, real: join(this.folder, 'members', agent) },
    ];
  }

  private fileAt(agent: string, path: string): string {
    const place = this.placesOf(agent).find(({ named }) => path.startsWith(`${named}/`));
    const parts = path.split('/').slice(2);
    if (!place || !parts.every(isPathPart)) throw new GuardError('invalid', say('guard.notAttachment', { path }));
    return join(place.real, ...parts);
  }
}

function isPathPart(part: string): boolean {
  return !['', '.', '..'].includes(part);
}
