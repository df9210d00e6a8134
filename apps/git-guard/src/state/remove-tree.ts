import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { promisify } from 'node:util';

/** For a folder that members wrote, and in which nothing runs any more. Go's cache, for one, leaves it read-only. */
export async function removeTree(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true });
  await remove().catch(() => promisify(execFile)('chmod', ['-R', 'u+rwX', path]).then(remove));
}
