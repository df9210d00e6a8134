import type { MemberTrouble } from '@lampson/rules';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { only } from '../database.ts';
import { memberStates } from '../schema/index.ts';
import { prepared, updateRow } from '../statement.ts';
import type { ObjectiveChange } from './objective-change.ts';
import type { TurnChange } from './turn-change.ts';

type MemberState = typeof memberStates.$inferSelect;

export async function loadMemberState({ objective, row }: TurnChange): Promise<MemberState> {
  const member = and(eq(memberStates.objectiveId, row.objectiveId), eq(memberStates.agent, row.agent));
  return only(await prepared(objective.tx.select().from(memberStates).where(member)));
}

/** Of the members whose last turn got nothing done, the latest first. */
export async function loadTroubles({ tx, row }: ObjectiveChange): Promise<MemberTrouble[]> {
  const troubled = await tx
    .select({ agent: memberStates.agent, trouble: memberStates.trouble })
    .from(memberStates)
    .where(and(eq(memberStates.objectiveId, row.id), isNotNull(memberStates.trouble)))
    .orderBy(desc(memberStates.lastTurnAt));
  return troubled.flatMap(({ agent, trouble }) => (trouble ? { agent, ...trouble } : []));
}

export async function updateMemberState(
  { objective, row: { objectiveId, agent } }: TurnChange,
  fields: Partial<MemberState>,
): Promise<void> {
  await updateRow(objective.tx, memberStates, { objectiveId, agent }, fields);
}
