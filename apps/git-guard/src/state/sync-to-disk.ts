import { closeSync, constants, fsyncSync, openSync, readdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { entryAt, foldersOf } from './disk.ts';

const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
/** The entry is gone, is a link or cannot be read, or its file system has no `fsync` for it. */
const NOTHING_TO_SYNC = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES', 'EINVAL', 'ENOTSUP']);
const AT_ONCE = 4;

function unlessNothingToSync(error: unknown): void {
  if (!NOTHING_TO_SYNC.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
}

/** Makes a file's content, or a folder's names, survive a power cut. */
export function syncNow(path: string): void {
  try {
    const descriptor = openSync(path, FLAGS);
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    unlessNothingToSync(error);
  }
}

/** Like `syncNow`, without holding up the guard. */
export async function syncAll(paths: Iterable<string>): Promise<void> {
  const sync = async (path: string): Promise<void> => {
    await using handle = await open(path, FLAGS);
    await handle.sync();
  };
  await pLimit(AT_ONCE).map(new Set(paths), (path) => sync(path).catch(unlessNothingToSync));
}

/** For a folder that only the guard has written. */
export function syncTree(folder: string): Promise<void> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return syncAll([...names.map((name) => join(folder, name)), folder]);
}

/** Syncs the objects that a repository has gained since `sinceMs`. git never syncs the folders that name them. */
export function syncNewObjects(gitDir: string, sinceMs: number): Promise<void> {
  // Some file systems keep times in steps of up to two seconds.
  const isNew = (path: string): boolean => Number(entryAt(path)?.mtimeMs ?? 0) >= sinceMs - 2_000;
  const newIn = (folder: string): string[] =>
    readdirSync(folder)
      .map((name) => join(folder, name))
      .filter(isNew);
  const objects = join(gitDir, 'objects');
  const folders = newIn(objects).filter((path) => entryAt(path)?.isDirectory());
  return syncAll([...folders.flatMap(newIn), ...folders, objects]);
}

/** With its reflog, and the folders that name it. git syncs only the ref's own content. */
export function syncRef(gitDir: string, ref: string): Promise<void> {
  return syncAll([join('logs', ref), ...foldersOf(ref)].map((name) => join(gitDir, name)));
}
