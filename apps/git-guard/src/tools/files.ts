import { resolve } from 'node:path';
import { LIMITS, type ToolArguments } from '@lampson/contracts';
import { applyEdit } from '@lampson/rules';
import { isWithin } from '../state/disk.ts';
import { MISSING, NOT_A_FILE, rejectFailure, runOnPath, type ToolCall } from './tool-call.ts';
import { linesThatFit, reject } from './wording.ts';

const STALE = 46;
const DEFAULT_LINES = 2_000;
const NOTE_CHARS = 100;
const BYTES_PER_CHAR = 4;

const REQUIRE_FILE = `[ -e "$1" ] || exit ${MISSING}; [ -f "$1" ] || exit ${NOT_A_FILE}`;
/** The first line has the checksum, the size and the number of lines. */
const READ = `${REQUIRE_FILE}
sum=$(cksum < "$1") || exit
echo "$sum $(grep -ac '' < "$1")"
tail -n "+$2" < "$1" | head -n "$3" | head -c "$4"`;
const READ_WHOLE = `${REQUIRE_FILE}; cksum < "$1" && head -c ${LIMITS.writeBytes + 1} < "$1"`;
/** With `$2`, an existing file is replaced only while it has that checksum. */
const WRITE = `if [ -e "$1" ]; then
  [ -f "$1" ] || exit ${NOT_A_FILE}
  [ -z "$2" ] || [ "$(cksum < "$1")" = "$2" ] || exit ${STALE}
fi
mkdir -p -- "\${1%/*}/" && cat > "$1" && cksum < "$1"`;

export async function read(call: ToolCall, { path, offset, limit }: ToolArguments<'read'>): Promise<string> {
  const first = offset || 1;
  const bounds = [first, limit || DEFAULT_LINES, call.maxChars * BYTES_PER_CHAR].map(String);
  const ran = await runOnPath(call, READ, [path, ...bounds]);
  if (ran.code !== 0) rejectFailure(call, ran);
  const { heading, content } = split(ran.stdout);
  const [checksum, bytes, total = 0] = heading.split(' ').map(Number);
  remember(call, path, `${checksum} ${bytes}`);
  if (bytes === 0) return '(empty file)';
  if (content.includes(0)) return `${path} is a binary file of ${bytes} bytes. Inspect it with \`bash\`.`;
  if (first > total) return `ERROR: ${path} has only ${total} lines. Give an offset from 1 to ${total}.`;

  const lines = content.toString().replace(/\n$/, '').split('\n');
  const shown = linesThatFit(lines, call.maxChars - NOTE_CHARS);
  if (shown.length === 0) {
    const start = (lines[0] ?? '').slice(0, Math.max(call.maxChars - NOTE_CHARS, 0)).toWellFormed();
    return `${start}\n[Line ${first} of ${total} is cut. Get the rest with bash: sed -n ${first}p FILE | cut -c ${start.length + 1}-]`;
  }
  const last = first + shown.length - 1;
  return last < total
    ? `${shown.join('\n')}\n[Lines ${first}-${last} of ${total}. Go on with offset ${last + 1}.]`
    : shown.join('\n');
}

export async function write(call: ToolCall, { path, content }: ToolArguments<'write'>): Promise<string> {
  await inTurn(call, () => put(call, path, content, expectedOf(call, path)));
  return `Wrote ${path} (${Buffer.byteLength(content)} bytes).`;
}

export function edit(call: ToolCall, { path, ...change }: ToolArguments<'edit'>): Promise<string> {
  return inTurn(call, async () => {
    const ran = await runOnPath(call, READ_WHOLE, [path]);
    if (ran.code !== 0) rejectFailure(call, ran);
    const { heading: checksum, content } = split(ran.stdout);
    if (content.length > LIMITS.writeBytes) {
      return `ERROR: ${path} is over ${LIMITS.writeBytes / 1_000_000} MB, too large for \`edit\`. Change it with \`bash\`.`;
    }
    const edited = applyEdit(content, change);
    if (edited.kind === 'error') return edited.text;
    await put(call, path, edited.content, seenOf(call, path) ?? checksum);
    const where = edited.replacements === 1 ? `at line ${edited.line}` : `in ${edited.replacements} places`;
    return `Edited ${path} ${where}.${edited.loose ? ' The match differed in whitespace.' : ''}`;
  });
}

async function put(call: ToolCall, path: string, input: string | Buffer, expected: string): Promise<void> {
  const ran = await runOnPath(call, WRITE, [path, expected], { input });
  if (ran.code === STALE) {
    reject(
      `ERROR: ${path} has changed since you last read it, so it was not overwritten. Read it again, then make your change.`,
    );
  }
  if (ran.code !== 0) rejectFailure(call, ran);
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

function inTurn<Result>({ turn }: ToolCall, change: () => Promise<Result>): Promise<Result> {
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
