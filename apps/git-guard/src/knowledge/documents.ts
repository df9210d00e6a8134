import { closeSync, constants, fstatSync, openSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '@lampson/contracts';

/** The real path, if it exists and no link leads it out of `root`, where one is given. */
export function realPathWithin(root: string | null, path: string): string | null {
  try {
    const real = realpathSync(path);
    return root === null || real.startsWith(realpathSync(root) + sep) ? real : null;
  } catch {
    return null;
  }
}

/** Sorted, with no hidden ones. A folder that is missing has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort();
  } catch {
    return [];
  }
}

/** Null for anything but a text file within `root` and within the size limit. */
export function readDocument(root: string, path: string): string | null {
  const real = realPathWithin(root, path);
  if (real === null) return null;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || stats.size > LIMITS.fileBytes) return null;
    const text = legacyHookDecode(readFileSync(descriptor)).replaceAll('\r\n', '\n');
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
