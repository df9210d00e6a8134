import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Checked } from '@lampson/contracts';
import type { Objective } from '../objectives/objective.ts';
import { type Stored, storedOrInitial } from '../state/stored.ts';
import type { Move } from './checkout-update.ts';

/** A merge that was about to land. It did if main has `to`. */
export type Intent = Move & Checked;

export function intentOf(objective: Objective, shipment: string, tip: string): Stored<Intent | null> {
  return intentIn(objective, `${shipment}-${tip}.json`);
}

export function intentsOf(objective: Objective): Intent[] {
  const folder = join(objective.folder, 'intents');
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return files.flatMap((name) => intentIn(objective, name).value ?? []);
}

function intentIn({ folder }: Objective, file: string): Stored<Intent | null> {
  return storedOrInitial<Intent | null>(join(folder, 'intents', file), null);
}
