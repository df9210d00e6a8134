import { closeSync, constants, fstatSync, openSync, readSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Workplace } from '@lampson/contracts';

const NAMES = ['AGENTS.md', 'LAMPSON.md'];
/** Each file goes into every request of every member. */
const MAX_BYTES = 32_000;
/** A link may lead to another document of the project (`CLAUDE.md`), but not to `.env` or into `.git`. */
const DOCUMENT = /\.(?:md|mdc|txt)$|rules$/i;

export function readInstructions(project: string): Workplace['instructions'] {
  return NAMES.flatMap((name) => {
    const text = readDocument(project, name)?.trim();
    return text ? [{ name, text }] : [];
  });
}

function readDocument(project: string, name: string): string | null {
  let descriptor: number;
  try {
    const path = realpathSync(join(project, name));
    if (relative(realpathSync(project), path).startsWith(`..${sep}`) || !DOCUMENT.test(path)) return null;
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch {
    return null;
  }
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return null;
    const bytes = Buffer.alloc(Math.min(stats.size, MAX_BYTES));
    const text = legacyHookDecode(bytes.subarray(0, readSync(descriptor, bytes))).replaceAll('\r\n', '\n');
    return stats.size > MAX_BYTES ? `${text}\n[Cut at ${MAX_BYTES} bytes. Read ${name} for the rest.]` : text;
  } finally {
    closeSync(descriptor);
  }
}
