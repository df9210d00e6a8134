import {
  type Approver,
  type Extension,
  type ExtensionChange,
  joined,
  PERSON,
  say,
  type Words,
} from '@lampson/contracts';
import { changeProject } from '../changes/project-change.ts';
import type { ProjectRow } from '../schema/index.ts';
import type { Store } from '../store.ts';

export function recordTeamChange(
  store: Store,
  project: ProjectRow,
  team: string,
  text: Words,
  person: Approver | null,
): Promise<void> {
  return changeProject(store, project.id, (change) =>
    change.record({ objective: null, actor: PERSON, kind: 'team_changed', ref: team, text }, person),
  );
}

export async function recordExtensionChange(
  store: Store,
  project: ProjectRow,
  { id, target }: Extension,
  { enabled, tools = {} }: ExtensionChange,
  person: Approver | null,
): Promise<void> {
  const text = joined(
    [
      ...(enabled === undefined
        ? []
        : [enabled ? say('extensions.turnedOn', { target }) : say('extensions.turnedOff')]),
      ...Object.entries(tools).map(([tool, setting]) =>
        joined([tool, setting ?? say('extensions.byPermission')], ': '),
      ),
    ],
    '; ',
  );
  if (!text) return;
  await changeProject(store, project.id, (change) =>
    change.record({ objective: null, actor: PERSON, kind: 'extension_changed', ref: id, text }, person),
  );
}
