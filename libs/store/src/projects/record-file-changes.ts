import { type Extension, type ExtensionChange, PERSON } from '@lampson/contracts';
import { changeProject } from '../changes/project-change.ts';
import type { ProjectRow } from '../schema/index.ts';
import type { Store } from '../store.ts';

export function recordTeamChange(store: Store, project: ProjectRow, team: string, text: string): Promise<void> {
  return changeProject(store, project.id, (change) =>
    change.record({ objective: null, actor: PERSON, kind: 'team_changed', ref: team, text }),
  );
}

export async function recordExtensionChange(
  store: Store,
  project: ProjectRow,
  { id, target }: Extension,
  { enabled, tools = {} }: ExtensionChange,
): Promise<void> {
  const text = [
    ...(enabled === undefined ? [] : [enabled ? `Turned on: ${target}` : 'Turned off']),
    ...Object.entries(tools).map(([tool, setting]) => `${tool}: ${setting ?? 'by permission'}`),
  ].join('; ');
  if (!text) return;
  await changeProject(store, project.id, (change) =>
    change.record({ objective: null, actor: PERSON, kind: 'extension_changed', ref: id, text }),
  );
}
