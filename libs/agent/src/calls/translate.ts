import type { ToolName } from '@lampson/contracts';
import { booleanOf, listOf } from './argument-values.ts';

export type Arguments = Record<string, unknown>;

/** Says with our arguments what the call says with another harness's. One that it cannot translate stays as it is. */
export function translate(tool: ToolName, args: Arguments): Arguments {
  switch (tool) {
    case 'read':
      return withLimit(withRange(args));
    case 'write':
      return withMode(withJsonContent(args));
    case 'grep':
      return withIgnoreCase(withLiteral(args));
    case 'bash':
    case 'process':
      return withFolder(withOneLine(withSeconds(args)));
    case 'objective':
      return withoutEmptyAbandon(args);
    default:
      return args;
  }
}

/** Models fill in an optional argument with a word for nothing, and any text here would leave work behind. */
function withoutEmptyAbandon(args: Arguments): Arguments {
  const { abandon, ...rest } = args;
  const text = typeof abandon === 'string' ? abandon : JSON.stringify(abandon);
  return /^\W*(?:false|no|none|nothing|null|n\/a|nada)?\W*$/i.test(text ?? '') ? rest : args;
}

function withRange(args: Arguments): Arguments {
  const { view_range, ...rest } = args;
  const [offset, end_line] = view_range === undefined ? [] : listOf(view_range);
  return end_line === undefined ? args : { offset, end_line, ...rest };
}

function withLimit(args: Arguments): Arguments {
  const { end_line, ...rest } = args;
  if (Number(end_line) === -1) return rest;
  const limit = Number(end_line) - (Number(rest.offset) || 1) + 1;
  return limit > 0 && rest.limit === undefined ? { ...rest, limit } : args;
}

function withJsonContent(args: Arguments): Arguments {
  const isJson = typeof args.content === 'object' && typeof args.path === 'string' && args.path.endsWith('.json');
  return isJson ? { ...args, content: `${JSON.stringify(args.content, null, 2)}\n` } : args;
}

function withMode(args: Arguments): Arguments {
  const { mode, ...rest } = args;
  if (rest.append !== undefined) return args;
  if (mode === 'a' || mode === 'append') return { ...rest, append: true };
  return mode === 'w' || mode === 'write' || mode === 'overwrite' ? rest : args;
}

function withLiteral(args: Arguments): Arguments {
  const { literal, pattern, ...rest } = args;
  if (booleanOf(literal) === undefined || typeof pattern !== 'string') return args;
  return { ...rest, pattern: booleanOf(literal) ? pattern.replaceAll(/[\\.+*?()|[\]{}^$]/g, '\\$&') : pattern };
}

function withIgnoreCase(args: Arguments): Arguments {
  const { ignore_case, pattern, ...rest } = args;
  if (booleanOf(ignore_case) === undefined || typeof pattern !== 'string') return args;
  return { ...rest, pattern: booleanOf(ignore_case) ? `(?i)${pattern}` : pattern };
}

function withSeconds(args: Arguments): Arguments {
  const { timeout_ms, ...rest } = args;
  return Number(timeout_ms) > 0 && rest.timeout === undefined ? { ...rest, timeout: Number(timeout_ms) / 1000 } : args;
}

/** Codex gives a program and its arguments as a list. A list whose first entry has a space may be several commands. */
function withOneLine(args: Arguments): Arguments {
  const { command } = args;
  if (!Array.isArray(command) || !command.every((word) => typeof word === 'string')) return args;
  const [program = '', flag = '', script] = command;
  if (command.length === 1) return { ...args, command: program };
  if (command.length === 3 && /^(?:.*\/)?(?:ba|z)?sh$/.test(program) && /^-l?c$/.test(flag))
    return { ...args, command: script };
  return /\s/.test(program) ? args : { ...args, command: command.map(quoted).join(' ') };
}

/** No part of the command may run if the folder is missing, and `&&` sees to that only for a plain chain. */
function withFolder(args: Arguments): Arguments {
  const { workdir, command, ...rest } = args;
  if (typeof workdir !== 'string' || typeof command !== 'string' || command === '') return args;
  if (/^\.?\/?$/.test(workdir) && workdir !== '/') return { ...rest, command };
  const [, home = '', path = ''] = /^((?:~|\$HOME|\$TMPDIR)(?:\/|$))?(.*)$/s.exec(workdir) ?? [];
  const folder = home + (path && quoted(path.replace(/^-/, './-')));
  const isChain = !/[;&|\n]/.test(command.replaceAll('&&', ''));
  return { ...rest, command: isChain ? `cd ${folder} && ${command}` : `cd ${folder} || exit\n${command}` };
}

function quoted(word: string): string {
  return /^[\w./:@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
