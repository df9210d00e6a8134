import { join } from 'node:path';
import type { Workplace } from '@lampson/contracts';
import { readDocument, realPathWithin } from './documents.ts';

const NAMES = ['AGENTS.md', 'LAMPSON.md'];
/** Each file goes into every request of every member. */
const MAX_CHARS = 32_000;
/** A link may lead to another document of the project (`CLAUDE.md`), but not to `.env` or into `.git`. */
const DOCUMENT = /\.(?:md|mdc|txt)$|rules$/i;

export function readInstructions(project: string): Workplace['instructions'] {
  return NAMES.flatMap((name) => {
    const path = realPathWithin(project, join(project, name));
    const text = path !== null && DOCUMENT.test(path) ? readDocument(project, path)?.trim() : undefined;
    if (!text) return [];
    const rest = text.length > MAX_CHARS ? `\n[Cut at ${MAX_CHARS} characters. Read ${name} for the rest.]` : '';
    return [{ name, text: text.slice(0, MAX_CHARS) + rest }];
  });
}
