import type { ToolArguments } from '@lampson/contracts';
import { MISSING, rejectFailure, runOnPath, type ToolCall } from './tool-call.ts';
import { linesThatFit } from './wording.ts';

const MOST_LINES = 300;
const MOST_BYTES = 2_000_000;
const NOTE_CHARS = 100;

const REQUIRE_PATH = `[ -e "$1" ] || exit ${MISSING}`;
const RG = `rg --no-config --hidden --no-require-git --no-ignore-parent --no-messages --sort path`;
/** The last glob wins, so these come after the member's. */
const NOT_GIT = `--glob '!.git' --glob '!.lampson'`;

const LS = `${REQUIRE_PATH}; LC_ALL=C exec ls -ApH -- "$1"`;
/** The pattern filters the list, since a glob given to ripgrep would bring back the files that git ignores. */
const FIND = `${REQUIRE_PATH}; cd -- "$1" || exit
${RG} --files ${NOT_GIT} | grep -Fx -f <(${RG} --files --glob "$2" ${NOT_GIT})`;
const GREP = `${REQUIRE_PATH}
exec ${RG} --line-number --with-filename --max-columns 300 --max-columns-preview \${3:+--glob "$3"} ${NOT_GIT} --regexp "$2" -- "$1"`;

export async function ls(call: ToolCall, { path }: ToolArguments<'ls'>): Promise<string> {
  const names = (await linesOf(call, LS, [path || '.'])).filter((name) => !/^\.(?:git|lampson)\/?$/.test(name));
  return bounded(call, names, 'Use `find` with a pattern') ?? '(empty folder)';
}

export async function find(call: ToolCall, { pattern, path }: ToolArguments<'find'>): Promise<string> {
  const glob = /[*?[{/]/.test(pattern) ? pattern.replace(/^\.\//, '') : `*${pattern}*`;
  const folder = path && path !== '.' ? `${path.replace(/\/$/, '')}/` : '';
  const files = (await linesOf(call, FIND, [path || '.', glob])).map((file) => folder + file);
  return (
    bounded(call, files, 'Narrow the pattern or the path') ??
    `No file matches ${pattern}. Ignored files are not searched.`
  );
}

export async function grep(call: ToolCall, { pattern, path, glob }: ToolArguments<'grep'>): Promise<string> {
  // A glob that matches every folder would lead ripgrep into the ignored ones.
  const files = glob === undefined || /^[*/]+$/.test(glob) ? '' : glob;
  const matches = await linesOf(call, GREP, [path || '.', pattern, files]);
  return bounded(call, matches, 'Narrow the pattern, the path or the glob') ?? 'No matches.';
}

/** These programs also exit with an error for finding nothing, or for a file that they cannot open; then they are silent. */
async function linesOf(call: ToolCall, script: string, args: string[]): Promise<string[]> {
  const ran = await runOnPath(call, script, args, { maxBytes: MOST_BYTES });
  if (ran.code !== 0 && ran.stderr !== '') rejectFailure(call, ran);
  return ran.stdout
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => line.replace(/^(?:\.\/)+/, ''));
}

function bounded({ maxChars }: ToolCall, lines: string[], advice: string): string | null {
  if (lines.length === 0) return null;
  const shown = linesThatFit(lines.slice(0, MOST_LINES), maxChars - NOTE_CHARS);
  const rest = lines.length - shown.length;
  return [...shown, ...(rest > 0 ? [`[At least ${rest} more. ${advice}.]`] : [])].join('\n');
}
