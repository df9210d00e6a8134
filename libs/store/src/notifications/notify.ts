import { randomUUID } from 'node:crypto';
import { describeOccasion, type Occasion } from '@lampson/rules';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { unixSeconds } from '../database.ts';
import { notifications } from '../schema/index.ts';

/** It is written whether or not this process knows of a webhook, since another one may. */
export async function notify(
  { tx, row, project: { project, now } }: ObjectiveChange,
  occasion: Occasion,
): Promise<void> {
  const described = describeOccasion(occasion, project, { number: row.number, team: row.team.id });
  await tx.insert(notifications).values({ notification: { id: randomUUID(), ...described, at: unixSeconds(now) } });
}
