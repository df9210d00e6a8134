import { LIMITS, type ToolArguments } from '@lampson/contracts';

export type EditResult =
  /** `line` is where the first replacement starts, from 1. `loose`: the match differed in whitespace. */
  | { kind: 'edited'; content: Buffer; replacements: number; line: number; loose: boolean }
  /** `text` starts with `ERROR`. */
  | { kind: 'error'; text: string };

interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** A line's `text` is without its end, and `start` is its offset. */
interface Line {
  start: number;
  text: string;
}

const BOM = '\xEF\xBB\xBF';

/**
 * Replaces `old_string`, matched exactly or else line by line with whitespace ignored. Every other byte stays.
 * All strings here hold one byte to a character (Latin-1), so bytes that are not UTF-8 pass through untouched.
 */
export function applyEdit(content: Buffer, edit: Omit<ToolArguments<'edit'>, 'path'>): EditResult {
  const file = content.toString('latin1');
  const [old, wanted] = [bytesOf(edit.old_string), bytesOf(edit.new_string)];
  if (old === '') return failure('old_string is empty. Give the text to replace, or use `write` for a whole file.');
  if (old === wanted) return failure('old_string and new_string are the same, so there is nothing to change.');

  const exact = exactMatches(file, old, wanted);
  const found = exact.length > 0 ? exact : looseMatches(file, old, wanted);
  const [first] = found;
  if (!first) return failure(notFound(file, old));
  if (found.length > 1 && !edit.replace_all) {
    const lines = found.slice(0, 5).map(({ start }) => lineAt(file, start));
    return failure(
      `old_string matches ${found.length} places (line ${lines.join(', ')}${found.length > 5 ? ', …' : ''}). ` +
        'Add neighbouring lines to make it unique, or set replace_all.',
    );
  }

  const pieces: string[] = [];
  let [position, size] = [0, file.length];
  for (const { start, end, text } of found) {
    if (start < position) continue;
    pieces.push(file.slice(position, start), text);
    position = end;
    size += text.length - (end - start);
  }
  if (size > LIMITS.writeBytes) return failure(`the file would pass the limit of ${LIMITS.writeBytes} bytes.`);
  return {
    kind: 'edited',
    content: Buffer.from(pieces.join('') + file.slice(position), 'latin1'),
    replacements: pieces.length / 2,
    line: lineAt(file, first.start),
    loose: exact.length === 0,
  };
}

function failure(reason: string): EditResult {
  return { kind: 'error', text: `ERROR: ${reason} The file is unchanged.` };
}

function bytesOf(text: string): string {
  return Buffer.from(text).toString('latin1');
}

function lineAt(file: string, offset: number): number {
  return file.slice(0, offset).split('\n').length;
}

/** The end of the line that holds `offset`, or of the one before it when that is the last. */
function lineEndFinder(file: string): (offset: number) => string {
  const last = file.lastIndexOf('\n');
  let at = -1;
  // Offsets only rise, so a file of one long line is searched once.
  return (offset) => {
    if (at < offset) at = offset > last ? last : file.indexOf('\n', offset);
    return file[at - 1] === '\r' ? '\r\n' : '\n';
  };
}

/** Models write `\n` whatever the file has, so `old` is also tried with CRLF, and new lines end as their neighbours do. */
function exactMatches(file: string, old: string, wanted: string): Replacement[] {
  const crlf = (text: string): string => text.replace(/\r?\n/g, '\r\n');
  const needle = file.includes(old) ? old : crlf(old);
  const lineEndAt = lineEndFinder(file);
  const wantedCrlf = old.includes('\r') ? wanted : crlf(wanted);
  const found: Replacement[] = [];
  for (let at = file.indexOf(needle); at >= 0; at = file.indexOf(needle, at + needle.length)) {
    const splitsLineEnd = needle.startsWith('\n') && file[at - 1] === '\r' && at > (found.at(-1)?.end ?? 0);
    const text = lineEndAt(at) === '\r\n' ? wantedCrlf : wanted;
    found.push({ start: splitsLineEnd ? at - 1 : at, end: at + needle.length, text });
  }
  return found;
}

function linesOf(file: string): Line[] {
  let start = file.startsWith(BOM) ? BOM.length : 0;
  return file
    .slice(start)
    .split('\n')
    .map((raw) => {
      const line = { start, text: raw.endsWith('\r') ? raw.slice(0, -1) : raw };
      start += raw.length + 1;
      return line;
    });
}

/** Not `trim`, which would take the byte A0 inside a UTF-8 character for a space. */
function squeezed(line: string): string {
  return line.replace(/[ \t]+/g, ' ').replace(/^ | $/g, '');
}

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? '';
}

function looseMatches(file: string, old: string, wanted: string): Replacement[] {
  const wholeLines = old.endsWith('\n');
  const typed = (text: string): string[] => (wholeLines ? text.replace(/\r?\n$/, '') : text).split(/\r?\n/);
  const [oldLines, wantedLines] = [typed(old), wanted === '' ? [] : typed(wanted)];
  const needle = `\n${oldLines.map(squeezed).join('\n')}\n`;
  if (/^\n+$/.test(needle)) return [];

  const lines = linesOf(file);
  const keys = lines.map(({ text }) => squeezed(text));
  const haystack = `\n${keys.join('\n')}\n`;
  const lineEndAt = lineEndFinder(file);
  const found: Replacement[] = [];
  let [index, offset] = [0, 0];
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length - 1)) {
    while (offset < at) offset += (keys[index++]?.length ?? 0) + 1;
    const matched = lines.slice(index, index + oldLines.length);
    const [start, last] = [matched[0]?.start ?? 0, matched.at(-1) ?? { start: 0, text: '' }];
    const textEnd = last.start + last.text.length;
    const end = wholeLines && wanted === '' ? (lines[index + oldLines.length]?.start ?? file.length) : textEnd;
    const endOf = (line: Line): string =>
      /^\r?\n/.exec(file.slice(line.start + line.text.length).slice(0, 2))?.[0] ?? '';
    const standardEnd = lineEndAt(start);
    const text = rewritten(matched, oldLines, wantedLines)
      .map((line, position, all) => {
        if (position === all.length - 1) return line.text;
        return line.text + ((line.kept && endOf(line.kept)) || standardEnd);
      })
      .join('');
    found.push({ start, end, text });
  }
  return found;
}

/** A line that the edit repeats keeps the file's own bytes. Any other takes the file's indentation. */
function rewritten(matched: Line[], oldLines: string[], wantedLines: string[]): { text: string; kept?: Line }[] {
  const originals = new Map<string, Line[]>();
  const indents = new Map<string, string>();
  for (const [index, typed] of [...oldLines.entries()].reverse()) {
    const line = matched[index];
    if (!line) continue;
    if (!originals.get(typed)?.push(line)) originals.set(typed, [line]);
    if (squeezed(typed) !== '') indents.set(indentOf(typed), indentOf(line.text));
  }
  const deepestFirst = [...indents].sort(([a], [b]) => b.length - a.length);
  return wantedLines.map((typed) => {
    const kept = originals.get(typed)?.pop();
    if (kept) return { text: kept.text, kept };
    const [from, to] = deepestFirst.find(([indent]) => typed.startsWith(indent)) ?? ['', ''];
    return { text: typed === '' ? '' : to + typed.slice(from.length) };
  });
}

function notFound(file: string, old: string): string {
  if (file.includes('\0')) return 'old_string was not found, and the file is binary or UTF-16. Change it with `bash`.';
  const typed = old.split(/\r?\n/);
  if (typed.every((line) => line === '' || /^\s*\d+[\t→|:]/.test(line))) {
    return 'old_string was not found. It seems to hold line numbers, which are not part of the file; leave them out.';
  }
  const lines = linesOf(file);
  const keys = typed.map(squeezed);
  const lead = keys.findIndex((key) => key !== '');
  const at = lead < 0 ? -1 : lines.findIndex(({ text }) => squeezed(text) === keys[lead]);
  const drift = keys.slice(lead).findIndex((key, index) => squeezed(lines[at + index]?.text ?? '') !== key);
  if (at < 0 || drift < 0) return 'old_string was not found. Read the file again and copy the text exactly.';
  const actual = Buffer.from(lines[at + drift]?.text.slice(0, 200) ?? '', 'latin1').toString();
  return `old_string was not found. Its start matches line ${at + 1}, but line ${at + drift + 1} is ${JSON.stringify(actual)}. Read that part again and copy it exactly.`;
}
