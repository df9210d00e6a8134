import { type Approver, type Extension, type ExtensionChange, joined, PERSON, say } from '@lampson/contracts';
import { changeProject } from '../changes/project-change.ts';
import type { ProjectRow } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** The variables that the person allowed an MCP server, and their sign-ins. No value or token is written down. */
export async function recordAccessChange(
  store: Store,
  project: ProjectRow,
  { id, target }: Extension,
  { allowed = {}, callback_url, sign_out }: ExtensionChange,
  person: Approver | null,
): Promise<void> {
  const text = joined(
    [
      ...Object.entries(allowed).map(([variable, allows]) =>
        say(allows ? 'extensions.allowed' : 'extensions.notAllowed', { variable }),
      ),
      ...(callback_url ? [say('extensions.signedIn', { target })] : []),
      ...(sign_out ? [say('extensions.signedOut')] : []),
    ],
    '; ',
  );
  if (!text) return;
  await changeProject(store, project.id, (change) =>
    change.record({ objective: null, actor: PERSON, kind: 'extension_changed', ref: id, text }, person),
  );
}
