import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { textOf, type ToolResult, type WorkCall } from '@lampson/contracts';
import { type CommandContext, placeOf } from '@lampson/rules';
import { distance } from 'fastest-levenshtein';
import { policyOf } from '../objectives/member-policy.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import { topFiles } from '../objectives/top-files.ts';

const MOST_SUGGESTIONS = 3;
const SEARCH_SECONDS = 5;

const NEIGHBOURS = `ls -Ap -- "$1" 2>/dev/null | head -n 5000 | while IFS= read -r name; do printf '%s/%s\\n' "$1" "$name"; done
rg --files --hidden --glob '!.git' --iglob "$2" . 2>/dev/null | head -n 20`;

/** What follows "it does not exist": the files that the member may have meant, or else those that there are. */
export async function whereInstead(turn: MemberTurn, path: string): Promise<string> {
  const near = await nearFiles(turn, path);
  if (near.length > 0) return `Did you mean ${near.join(' or ')}?`;
  const files = await topFiles(turn);
  return files ? `The project has: ${files}.` : 'Use `ls` or `find` to locate it.';
}

/** Models make up a folder such as `/workspace`, and keep to it until they are told the real one. "" when none did. */
export async function madeUpFolderNote(
  turn: MemberTurn,
  context: CommandContext,
  call: WorkCall,
  result: ToolResult,
): Promise<string> {
  if (call.tool !== 'bash' && result.kind !== 'refused') return '';
  const complaints =
    textOf(result)
      .match(/^.{0,500}(?:is outside the project|No such file|Cannot find|ENOENT).*$/gm)
      ?.join() ?? '';
  const isOutside = (path: string): boolean => isAbsolute(path) && placeOf(resolve(path), context).kind === 'outside';
  const path = pathsIn(call).find((each) => isOutside(each) && complaints.includes(each.slice(0, 200)));
  if (!path) return '';
  const [near] = await nearFiles(turn, basename(path), path);
  const likely = near ?? (call.tool === 'write' ? basename(path) : null);
  const instead = likely ? ` You probably mean ${JSON.stringify(likely)}.` : '';
  return `Your working folder is ${turn.root}, and commands and relative paths start there.${instead}`;
}

function pathsIn({ args }: WorkCall): string[] {
  if ('path' in args) return args.path ? [args.path] : [];
  return ('command' in args && args.command?.match(/(?<=^|[\s'"=>])\/[\w.@/-]{2,300}/g)?.slice(0, 20)) || [];
}

/** The nearest names first, and of equal ones the path that ends most like `given`. */
async function nearFiles(turn: MemberTurn, path: string, given = path): Promise<string[]> {
  const name = basename(path).toLowerCase();
  const policy = { ...(await policyOf(turn, 'read')), env: {} };
  const limits = { signal: turn.signal, seconds: SEARCH_SECONDS };
  const { stdout } = await turn.sandbox.script(policy, NEIGHBOURS, [dirname(path), name], limits);
  const others = new Set(stdout.toString().replaceAll(/^\.\//gm, '').split('\n').filter(Boolean));
  return [...others]
    .map((other) => ({ other, gap: gapBetween(basename(other).toLowerCase(), name) }))
    .filter(({ gap }) => gap <= Math.min(3, name.length / 3))
    .map(({ other, gap }) => ({ other, gap, shared: given.endsWith(`/${other}`) ? other.length : 0 }))
    .toSorted((a, b) => a.gap - b.gap || b.shared - a.shared)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ other }) => other);
}

function gapBetween(one: string, other: string): number {
  const stem = (file: string): string => file.replace(/(?<=.)\.[^.]*$/, '');
  return one !== other && stem(one) === stem(other) ? 1 : distance(one, other);
}
