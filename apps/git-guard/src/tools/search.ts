import { posix } from 'node:path';
import type { ToolArguments } from '@lampson/contracts';
import { linesThatFit } from '../results/wording.ts';
import { filesNamedBy, leftOutBy } from './file-glob.ts';
import { MISSING, failScript, runOnPath, type ToolCall } from './tool-call.ts';

const MOST_LINES = 300;
const MOST_BYTES = 2_000_000;
const NOTE_CHARS = 100;

const REQUIRE_PATH = `[ -e "$1" ] || exit ${MISSING}`;
const LS = `${REQUIRE_PATH}; LC_ALL=C exec ls -ApH -- "$1"`;

/**
 * ripgrep reads git's ignore files up to the nearest `.git`, so the person's do not reach into a copy. It would not stop
 * there for a `.ignore`. Whoever asks for a folder that is itself ignored wants all of it.
 */
const ENTER = `cd -- "$1" || exit
rg=(rg --no-config --hidden --no-ignore-dot --no-messages --sort path --glob '!.git' --glob '!.lampson')
[ "$2" = plain ] && rg+=(--no-require-git) && [ . -ef "$OLDPWD" ] && rg+=(--no-ignore-parent)
git check-ignore --quiet --no-index any-file 2>/dev/null && rg+=(--no-ignore-parent --no-ignore-exclude)`;
/** The glob filters the list, since one that is given to ripgrep brings back what git ignores. Names are any bytes. */
const NAMED = `rg --no-config --null-data --text --pcre2 --no-unicode --regexp "$3" $4`;
const FILES = `"\${rg[@]}" --files --null | ${NAMED}`;
/** ripgrep lists a link only if it may follow every link, which has no end in pnpm's `node_modules`. */
const LINKS = `git ls-files -zco --exclude-standard 2>/dev/null |
${NAMED} | xargs -0r sh -c 'for file; do [ ! -L "$file" ] || printf "%s\\n" "$file"; done' sh`;
const FIND = `${REQUIRE_PATH}; ${ENTER}
${FILES} | tr '\\0' '\\n'
[ "\${PIPESTATUS[1]}" != 2 ] && ${LINKS}`;

/** What ripgrep calls a file that is searched alone. */
const FILE = '<stdin>';
/** It says this of files that it was given by name, as it is after a glob. */
const BINARY = /^(?!<stdin>)[^:]*: binary file matches/;
const MATCHES = `--line-number --with-filename --max-columns 300 --max-columns-preview $6 --regexp "$5" --`;
const GREP = `${REQUIRE_PATH}
[ -d "$1" ] || exec rg --no-config ${MATCHES} - < "$1"
${ENTER}
if [ -z "$3" ]; then "\${rg[@]}" ${MATCHES} .; else ${FILES} | xargs -0r "\${rg[@]}" ${MATCHES}; fi`;

export async function ls(call: ToolCall, { path }: ToolArguments<'ls'>): Promise<string> {
  const names = (await linesOf(call, LS, [path || '.'])).filter((name) => !/^\.(?:git|lampson)\/?$/.test(name));
  return bounded(call, names, 'Use `find` with a pattern') ?? '(empty folder)';
}

export async function find(call: ToolCall, { pattern, path }: ToolArguments<'find'>): Promise<string> {
  const glob = /[*?[{/]/.test(pattern) ? pattern : `*${pattern}*`;
  const files = await search(call, FIND, path || '.', glob);
  return (
    bounded(call, files.toSorted(), 'Narrow the pattern or the path') ??
    `No file matches ${pattern}. Ignored files are not searched.`
  );
}

export async function grep(call: ToolCall, { pattern, path, glob }: ToolArguments<'grep'>): Promise<string> {
  // With this flag `$` matches before a CRLF, but nothing matches the CR.
  const lineEnds = /(?<!\\)\\(?:r|x0[dD])|\r/.test(pattern) ? '' : '--crlf';
  const matches = await search(call, GREP, path || '.', glob ?? '', [pattern, lineEnds]);
  return bounded(call, matches, 'Narrow the pattern, the path or the glob') ?? 'No matches.';
}

/** Each line starts with a file's path as the member would give it. A glob that starts with `!` leaves files out. */
async function search(
  call: ToolCall,
  script: string,
  path: string,
  glob: string,
  args: string[] = [],
): Promise<string[]> {
  const folder = posix.normalize(`${path}/`).replace(/^\.\//, '');
  const wanted = glob.replace(/^!/, '');
  const filter =
    wanted === glob ? [glob && filesNamedBy(glob, folder), ''] : [leftOutBy(wanted, folder), '--invert-match'];
  const lines = await linesOf(call, script, [path, call.turn.layout, ...filter, ...args]);
  return lines
    .filter((line) => !BINARY.test(line))
    .map((line) => (line.startsWith(FILE) ? folder.slice(0, -1) + line.slice(FILE.length) : folder + line));
}

/**
 * These programs also exit with an error for finding nothing, or for a file that they cannot open; then they are
 * silent.
 */
async function linesOf(call: ToolCall, script: string, args: string[]): Promise<string[]> {
  const ran = await runOnPath(call, script, args, { maxBytes: MOST_BYTES });
  if (ran.code !== 0 && ran.stderr !== '') failScript(call, ran);
  return ran.stdout
    .toString()
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.replace(/^(?:\.\/)+/, ''));
}

function bounded({ maxChars }: ToolCall, lines: string[], advice: string): string | null {
  if (lines.length === 0) return null;
  const shown = linesThatFit(lines.slice(0, MOST_LINES), maxChars - NOTE_CHARS);
  const rest = lines.length - shown.length;
  return [...shown, ...(rest > 0 ? [`[At least ${rest} more. ${advice}.]`] : [])].join('\n');
}
