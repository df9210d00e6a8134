import { LIMITS, type SuggestedCommands } from '@lampson/contracts';
import { MANIFESTS, suggestCommands } from '@lampson/rules';
import { Checkout } from '../repository/checkout.ts';
import { isInstalled } from '../state/installed.ts';
import type { Project } from './project.ts';

/** From the last commit, which is all that a copy gets. Without git neither command ever runs. */
export async function suggestedFor(project: Project): Promise<SuggestedCommands> {
  const found = await project.findCheckout();
  if (!found) return {};
  const { git, prefix } = new Checkout(found);
  const listing = await git.ask(['ls-tree', '-r', '--name-only', '-z', `HEAD:${prefix}`]);
  const paths = new Set(listing?.split('\0'));
  const manifests = MANIFESTS.filter((name) => paths.has(name)).map(async (name): Promise<[string, string]> => {
    const blob = `HEAD:${prefix && `${prefix}/`}${name}`;
    return [name, (await git.ask(['cat-file', 'blob', blob], { maxBytes: LIMITS.fileBytes })) ?? ''];
  });
  return suggestCommands({ paths, texts: Object.fromEntries(await Promise.all(manifests)), isInstalled });
}
