import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Checked } from '@lampson/contracts';
import type { Objective } from '../objectives/objective.ts';
import { Stored } from '../state/stored.ts';
import type { Move } from './land.ts';

/** A merge that was about to land. It did if main has `to`. */
export type Intent = Move & Checked;

export function intentOf({ folder }: Objective, name: string): Stored<Intent | null> {
  return new Stored<Intent | null>(join(folder, 'intents', `${name}.json`), null);
}

export function intentsOf(objective: Objective): Intent[] {
  const folder = join(objective.folder, 'intents');
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return files.flatMap((name) => intentOf(objective, basename(name, '.json')).value ?? []);
}
