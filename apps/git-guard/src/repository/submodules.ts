import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../state/disk.ts';
import type { Checkout } from './checkout.ts';
import { Git } from './git.ts';
import type { Hub } from './hub.ts';

export interface Submodule {
  name: string;
  /** From the top of the repository. */
  path: string;
  /** The person's clone of it. */
  source: string;
}

/** The submodules that the person has initialised. */
export async function submodulesOf({ git, paths }: Checkout): Promise<Submodule[]> {
  const file = join(paths.top, '.gitmodules');
  if (!existsSync(file)) return [];
  const settings = await git.ask(['config', '-z', '--file', file, '--get-regexp', String.raw`^submodule\..*\.path$`]);
  return (settings ?? '').split('\0').flatMap((setting) => {
    const [, name, path] = /^submodule\.(.+)\.path\n(.+)$/.exec(setting) ?? [];
    if (name === undefined || path === undefined || name.split('/').includes('..')) return [];
    const source = join(paths.gitDir, 'modules', name);
    return existsSync(join(source, 'HEAD')) ? [{ name, path, source }] : [];
  });
}

/** Copies a submodule's history into the hub, where a sandbox can clone it with no network and no credential. */
export async function mirrorSubmodule(hub: Hub, { name, source }: Submodule): Promise<string> {
  const mirror = join(hub.path, 'modules', digest(name));
  if (!existsSync(mirror)) await new Git('/').run(['init', '--quiet', '--bare', '--template=', '-b', 'head', mirror]);
  const refspecs = ['+HEAD:refs/heads/head', '+refs/remotes/*:refs/heads/remotes/*'];
  await new Git(mirror, { GIT_DIR: mirror }).fetch(source, refspecs, { flags: ['--update-shallow'] });
  return mirror;
}
