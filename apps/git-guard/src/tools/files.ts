import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { LIMITS, type ToolArguments } from '@lampson/contracts';
import { applyEdit } from '@lampson/rules';
import { fail } from '../results/failure.ts';
import { linesThatFit } from '../results/wording.ts';
import { isWithin } from '../state/disk.ts';
import { MISSING, NOT_A_FILE, failScript, runOnPath, type ToolCall } from './tool-call.ts';

const STALE = 46;
const DEFAULT_LINES = 2_000;
const NOTE_CHARS = 200;
const BYTES_PER_CHAR = 4;
const NOT_UTF8 = '\n[The file is not UTF-8: \uFFFD stands for its other bytes, which `write` would lose.]';

const REQUIRE_FILE = `[ -e "$1" ] || exit ${MISSING}; [ -f "$1" ] || exit ${NOT_A_FILE}`;
/** The first line has the checksum, the size and the number of lines. */
const READ = `${REQUIRE_FILE}
sum=$(cksum < "$1") || exit
echo "$sum $(grep -ac '' < "$1")"
tail -n "+$2" < "$1" | head -n "$3" | head -c "$4"`;
const READ_WHOLE = `${REQUIRE_FILE}; cksum < "$1" && head -c ${LIMITS.writeBytes + 1} < "$1"`;
/**
 * With `$2`, an existing file is replaced only while it has that checksum. A draft takes the file's place once it has all
 * `$3` bytes, so a kill or a full disk leaves the file as it was. Where that would part it from its owner, group or hard links,
 * or its folder or a mount does not allow it, the file is written in place.
 */
const WRITE = `if [ -e "$1" ]; then
  [ -f "$1" ] || exit ${NOT_A_FILE}
  [ -z "$2" ] || [ "$(cksum < "$1")" = "$2" ] || exit ${STALE}
fi
mkdir -p -- "\${1%/*}/" && file=$(realpath -m -- "$1") || exit
draft=\${file%/*}/.lampson-draft-$RANDOM$RANDOM
if [ -w "\${file%/*}/" ] && { [ ! -e "$1" ] || { [ -w "$1" ] && [ -O "$1" ] && [ -G "$1" ] && [ "$(stat -c %h "$file")" = 1 ]; }; }; then
  trap 'rm -f "$draft"' EXIT
  { [ ! -e "$1" ] || cp --attributes-only --preserve=all "$file" "$draft"; } && cat > "$draft" || exit
  [ "$(stat -c %s "$draft")" = "$3" ] || exit
  [ ! -L "$file" ] && mv -fT "$draft" "$file" 2>/dev/null || cat "$draft" > "$1"
else
  cat > "$1"
fi && cksum < "$1"`;
/** Prints the checksum before, or an empty line for a new file, and the one after. */
const APPEND = `if [ -e "$1" ]; then [ -f "$1" ] || exit ${NOT_A_FILE}; cksum < "$1" || exit; else echo; fi
mkdir -p -- "\${1%/*}/" && cat >> "$1" && cksum < "$1"`;

export async function read(call: ToolCall, { path, offset, limit }: ToolArguments<'read'>): Promise<string> {
  const first = offset || 1;
  const bounds = [first, limit || DEFAULT_LINES, call.maxChars * BYTES_PER_CHAR].map(String);
  const ran = await runOnPath(call, READ, [path, ...bounds]);
  if (ran.code !== 0) failScript(call, ran);
  const { heading, content } = split(ran.stdout);
  const [checksum, bytes, total = 0] = heading.split(' ').map(Number);
  remember(call, path, `${checksum} ${bytes}`);
  if (bytes === 0) return '(empty file)';
  if (content.includes(0)) return `${path} is a binary file of ${bytes} bytes. Inspect it with \`bash\`.`;
  if (first > total) fail(`${path} has only ${total} lines. Give an offset from 1 to ${total}.`);

  const chars = Math.max(call.maxChars - NOTE_CHARS, 0);
  const shown = linesThatFit(content.toString().replace(/\n$/, '').split('\n'), chars);
  if (shown.length === 0) {
    const start = wholeCharacters(content, chars);
    return `${textOf(start)}\n[Line ${first} of ${total} is cut. Get the rest with bash: sed -n ${first}p FILE | cut -b ${start.length + 1}-]`;
  }
  const text = textOf(firstLines(content, shown.length));
  const last = first + shown.length - 1;
  return last < total ? `${text}\n[Lines ${first}-${last} of ${total}. Go on with offset ${last + 1}.]` : text;
}

function textOf(content: Buffer): string {
  return content.toString() + (isUtf8(content) ? '' : NOT_UTF8);
}

function firstLines(content: Buffer, count: number): Buffer {
  return Buffer.from(content.toString('latin1').split('\n', count).join('\n'), 'latin1');
}

/** At most `bytes`, and fewer where that would part a character. */
function wholeCharacters(content: Buffer, bytes: number): Buffer {
  const starts = Array.from({ length: BYTES_PER_CHAR }, (_, less) => content.subarray(0, Math.max(bytes - less, 0)));
  return starts.find(isUtf8) ?? content.subarray(0, bytes);
}

export async function write(call: ToolCall, { path, content, append }: ToolArguments<'write'>): Promise<string> {
  if (append) {
    await oneAtATime(call, () => addToEnd(call, path, content));
    return `Appended ${Buffer.byteLength(content)} bytes to ${path}.`;
  }
  await oneAtATime(call, () => put(call, path, content, expectedOf(call, path)));
  return `Wrote ${path} (${Buffer.byteLength(content)} bytes).`;
}

export function edit(call: ToolCall, { path, ...change }: ToolArguments<'edit'>): Promise<string> {
  return oneAtATime(call, async () => {
    const ran = await runOnPath(call, READ_WHOLE, [path]);
    if (ran.code !== 0) failScript(call, ran);
    const { heading: checksum, content } = split(ran.stdout);
    if (content.length > LIMITS.writeBytes) {
      fail(`${path} is over ${LIMITS.writeBytes / 1_000_000} MB, too large for \`edit\`. Change it with \`bash\`.`);
    }
    const edited = applyEdit(content, change);
    if (edited.kind === 'error') fail(edited.text);
    await put(call, path, edited.content, seenOf(call, path) ?? checksum);
    const where = edited.replacements === 1 ? `at line ${edited.line}` : `in ${edited.replacements} places`;
    return `Edited ${path} ${where}.${edited.loose ? ' The match differed in whitespace.' : ''}`;
  });
}

/** It overwrites nothing, so the file need not have been read. What the member has seen of it stays as it was. */
async function addToEnd(call: ToolCall, path: string, input: string): Promise<void> {
  const ran = await runOnPath(call, APPEND, [path], { input });
  if (ran.code !== 0) failScript(call, ran);
  const { heading: before, content: after } = split(ran.stdout);
  const shared = sharedPath(call, path);
  if (!shared) return;
  if (before === '' || before === seenOf(call, path)) remember(call, path, after.toString().trim());
  call.turn.project.writers.set(shared, call.turn.agent);
}

async function put(call: ToolCall, path: string, input: string | Buffer, expected: string): Promise<void> {
  const ran = await runOnPath(call, WRITE, [path, expected, `${Buffer.byteLength(input)}`], { input });
  if (ran.code === STALE) {
    fail(
      `${path} has changed since you last read it, so it was not overwritten. Read it again, then make your change.`,
    );
  }
  if (ran.code !== 0) failScript(call, ran);
  remember(call, path, ran.stdout.toString().trim());
  const shared = sharedPath(call, path);
  if (shared) call.turn.project.writers.set(shared, call.turn.agent);
}

function split(output: Buffer): { heading: string; content: Buffer } {
  const end = output.indexOf('\n');
  return { heading: output.subarray(0, end).toString(), content: output.subarray(end + 1) };
}

/** The absolute path, when it lies in a folder that members share. */
function sharedPath({ turn }: ToolCall, path: string): string | null {
  const absolute = resolve(turn.root, path);
  return turn.layout !== 'copies' && isWithin(turn.root, absolute) ? absolute : null;
}

function oneAtATime<Result>({ turn }: ToolCall, change: () => Promise<Result>): Promise<Result> {
  return turn.layout === 'copies' ? change() : turn.project.writing(change);
}

function remember(call: ToolCall, path: string, checksum: string): void {
  const shared = sharedPath(call, path);
  if (shared) call.turn.member.seen.update({ [shared]: checksum });
}

function seenOf(call: ToolCall, path: string): string | undefined {
  return call.turn.member.seen.value[sharedPath(call, path) ?? ''];
}

/** A teammate's file that the member has never read counts as changed. "" expects nothing. */
function expectedOf(call: ToolCall, path: string): string {
  const { project, agent } = call.turn;
  return seenOf(call, path) ?? ((project.writers.get(sharedPath(call, path) ?? '') ?? agent) === agent ? '' : 'unread');
}
