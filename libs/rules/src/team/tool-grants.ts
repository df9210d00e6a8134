import { posix } from 'node:path';
import type { Agent, Permission } from '@lampson/contracts';

export interface ToolGrant {
  /** Globs or folders, from the project's root, that the call's `path` must lie in. */
  paths?: string[];
  approve?: 'auto' | 'ask';
}

/** What a solo agent's `tools` list says of one tool: its exact name wins over a prefix. Null when it is not listed. */
export function grantOf({ tools }: Agent, tool: string): ToolGrant | null {
  if (!tools) return {};
  const grants = tools.map((entry) => (typeof entry === 'string' ? { name: entry } : entry));
  const byPrefix = ({ name }: { name: string }): boolean => name.endsWith('*') && tool.startsWith(name.slice(0, -1));
  return grants.find(({ name }) => name === tool) ?? grants.find(byPrefix) ?? null;
}

export function isWithinPaths(path: string, paths: string[]): boolean {
  const wanted = posix.normalize(path).replace(/\/$/, '');
  if (posix.isAbsolute(wanted) || /^(?:\.\.|~|\$)/.test(wanted)) return false;
  return paths
    .map((pattern) => posix.normalize(pattern).replace(/\/$/, ''))
    .some(
      (pattern) =>
        pattern === '.' ||
        wanted === pattern.replace(/\/\*\*$/, '') ||
        wanted.startsWith(`${pattern}/`) ||
        posix.matchesGlob(wanted, pattern),
    );
}

const BY_STRICTNESS: Permission[] = ['strict', 'ask', 'yolo'];

export function stricter(a: Permission, b: Permission): Permission {
  return BY_STRICTNESS.indexOf(a) < BY_STRICTNESS.indexOf(b) ? a : b;
}
