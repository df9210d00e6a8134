import { closeSync, constants, fstatSync, openSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS, say, type Words } from '@lampson/contracts';
import { isMostlyUtf8 } from '@lampson/rules';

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

/** `problem` follows the file's name. */
export type Document = { text: string } | { problem: Words };

/** Null for anything but a text file within `root` and within the size limit. */
export function readDocument(root: string, path: string): string | null {
  const document = documentWithin(root, path);
  return 'text' in document ? document.text : null;
}

export function documentWithin(root: string, path: string): Document {
  const real = realPathWithin(root, path);
  return real ? documentAt(real) : { problem: say('knowledge.linkOutOfFolder') };
}

/** `real` has no link in it. Text that is not Unicode is taken as Windows-1252. */
export function documentAt(real: string): Document {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    // In a shared folder, a member may have put a link in place of a folder since the path was checked.
    if ((realPathWithin(null, `/proc/self/fd/${descriptor}`) ?? real) !== real)
      return { problem: say('knowledge.moved') };
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return { problem: say('knowledge.notFile') };
    if (stats.size > LIMITS.fileBytes)
      return { problem: say('knowledge.tooLarge', { megabytes: LIMITS.fileBytes / 1e6 }) };
    const bytes = readFileSync(descriptor);
    const text = legacyHookDecode(bytes, isMostlyUtf8(bytes) ? 'utf-8' : 'windows-1252').replaceAll(
      /\r\r?\n|\r/g,
      '\n',
    );
    return text.includes('\0') ? { problem: say('knowledge.notText') } : { text };
  } catch (error) {
    return { problem: say('knowledge.unreadable', { code: String((error as NodeJS.ErrnoException).code) }) };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
