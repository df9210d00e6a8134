import { cpSync, existsSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { MemberTurn } from '../objectives/member-turn.ts';
import type { Project } from '../objectives/project.ts';
import type { Mount } from '../sandbox/policy.ts';
import { Failure } from '../sandbox/watchdog.ts';
import { digest, entryAt, isWithin } from '../state/disk.ts';
import { idOf, type Plugin } from './definition.ts';
import { isCode, moved, versionOf } from './version.ts';

/** What Node looks for above a script. */
const LOOKED_UP = ['node_modules', 'package.json'];

/**
 * Where members can write a plugin's folder, their process could swap a file after the check of its version, and get
 * its secrets. So there it runs from a copy that they cannot reach, and it is the copy that is checked.
 */
export function sealed(
  { project, layout }: MemberTurn,
  plugin: Plugin,
  version: string,
): { plugin: Plugin; mounts: Mount[] } {
  const { folder: source, program } = plugin;
  const isExposed = isWithin(project.path, source) && !isWithin(join(project.path, '.lampson'), source);
  if (layout === 'copies' || !isExposed) return { plugin, mounts: [] };
  const folder = join(project.folder, 'plugins', digest(idOf(plugin)), version, plugin.name);
  if (!existsSync(folder)) copy(project, plugin, version, folder);
  const words = program.words.map((word) => moved(word, source, folder));
  return {
    plugin: { ...plugin, folder, program: { ...program, words } },
    mounts: [{ kind: 'read', path: dirname(folder) }],
  };
}

function copy(project: Project, plugin: Plugin, version: string, folder: string): void {
  const versions = dirname(dirname(folder));
  const draft = join(versions, 'draft', plugin.name);
  rmSync(versions, { recursive: true, force: true });
  cpSync(plugin.folder, draft, { recursive: true, verbatimSymlinks: true, filter: isCode });
  const found = entryAt(draft)?.isDirectory() ? versionOf(project, plugin, draft) : null;
  if (!found || !('version' in found) || found.version !== version) {
    throw new Failure('did not run, since its files have changed');
  }
  for (const name of LOOKED_UP) symlinkSync(join(project.path, name), join(dirname(draft), name));
  renameSync(dirname(draft), dirname(folder));
}
