/** Keeps the start of `text`, and says that it was cut. */
export function clip(text: string, chars: number): string {
  return text.length <= chars ? text : `${text.slice(0, chars).toWellFormed()}…`;
}

export function oneLine(text: string, chars: number): string {
  return clip(text.replace(/\s+/g, ' ').trim(), chars);
}

/** As many of the first lines as fit, and then `more(n)` for the n that do not. */
export function firstLines(lines: string[], chars: number, more: (left: number) => string): string[] {
  let used = 0;
  const kept = lines.filter((line) => (used += line.length + 1) <= chars);
  return kept.length === lines.length ? kept : [...kept, more(lines.length - kept.length)];
}

export function lastLines(lines: string[], chars: number, more: (left: number) => string): string[] {
  return firstLines(lines.toReversed(), chars, more).reverse();
}

/**
 * Indents what follows the first line. Words of a teammate then cannot pass for a line of Lampson's own, such as the
 * heading of a message from the person.
 */
export function hanging(text: string): string {
  return text.trim().replace(/\r\n|[\n\r\u2028\u2029]/g, '\n  ');
}

/** Undefined for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
