import { stripVTControlCharacters } from 'node:util';
import type { GuardEvent, GuardResult } from '@lampson/contracts';

const MOST_LISTED = 10;

export function result(text: string, events: GuardEvent[] = []): GuardResult {
  return { kind: 'result', text, events };
}

/** Ends a call with a text for the model. It is not a failure of the guard's, and never leaves the guard as an error. */
export class Rejection extends Error {}

export function reject(text: string): never {
  throw new Rejection(text);
}

export function resultOfRejection(error: unknown): GuardResult {
  if (error instanceof Rejection) return result(error.message);
  throw error;
}

export function listed(names: string[]): string {
  const rest = names.length - MOST_LISTED;
  return names.slice(0, MOST_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** A program's output as a terminal would leave it: no colours, and only the last state of a progress line. */
export function plainText(output: Buffer): string {
  return stripVTControlCharacters(output.toString())
    .replaceAll('\0', '␀')
    .split('\n')
    .map((line) => line.split('\r').findLast(Boolean) ?? '')
    .join('\n')
    .trimEnd();
}

/** At most `maxChars`, from both ends: a command states its purpose first and its verdict last. */
export function bothEnds(text: string, maxChars: number, rest = ''): string {
  if (text.length <= maxChars) return text;
  const gap = (count: number): string => `\n[… ${count} characters left out${rest && `; ${rest}`} …]\n`;
  const room = maxChars - gap(text.length).length;
  if (room <= 0) return text.slice(0, maxChars).toWellFormed();
  const head = Math.floor(room * 0.4);
  return (text.slice(0, head) + gap(text.length - room) + text.slice(head - room)).toWellFormed();
}

/** As many whole lines from the start as fit in `maxChars`. */
export function linesThatFit(lines: string[], maxChars: number): string[] {
  let room = maxChars;
  const end = lines.findIndex((line) => (room -= line.length + 1) < 0);
  return end === -1 ? lines : lines.slice(0, end);
}

export function namesWithin(names: string[], chars: number): string {
  const shown = names.slice(
    0,
    linesThatFit(
      names.map((name) => `${name},`),
      chars,
    ).length || 1,
  );
  return shown.join(', ') + (shown.length < names.length ? ` and ${names.length - shown.length} more` : '');
}
