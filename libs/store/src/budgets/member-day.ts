import { eq, sql } from 'drizzle-orm';
import { INSTALLATION_LOCK } from '../advisory-locks.ts';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { only } from '../database.ts';
import { memberDays } from '../schema/index.ts';
import { prepared } from '../statement.ts';

export type Amounts = Pick<typeof memberDays.$inferSelect, 'spent' | 'reserved' | 'granted' | 'grantedToAll'>;

export const NOTHING: Amounts = { spent: 0, reserved: 0, granted: 0, grantedToAll: 0 };

export async function addToMemberDay(
  { tx, row: { projectId, crew } }: ObjectiveChange,
  agent: string,
  day: string,
  amounts: Partial<Amounts>,
): Promise<void> {
  const { spent, reserved, granted, grantedToAll } = { ...NOTHING, ...amounts };
  await prepared(
    tx
      .insert(memberDays)
      // Postgres checks the proposed row even when it conflicts, and only a row that exists is ever given less.
      .values({ day, projectId, crew, agent, spent, granted, grantedToAll, reserved: Math.max(reserved, 0) })
      .onConflictDoUpdate({
        target: [memberDays.day, memberDays.projectId, memberDays.crew, memberDays.agent],
        set: {
          spent: sql`${memberDays.spent} + ${spent}`,
          reserved: sql`${memberDays.reserved} + ${reserved}`,
          granted: sql`${memberDays.granted} + ${granted}`,
          grantedToAll: sql`${memberDays.grantedToAll} + ${grantedToAll}`,
        },
      }),
  );
}

/** The day's totals over all projects. The lock is taken after the project's, and held until the commit. */
export async function lockInstallationDay({ tx }: ObjectiveChange, day: string): Promise<Amounts> {
  await tx.execute(sql`select pg_advisory_xact_lock(${INSTALLATION_LOCK})`);
  const totals = await tx
    .select({
      spent: sql`coalesce(sum(spent), 0)`.mapWith(Number),
      reserved: sql`coalesce(sum(reserved), 0)`.mapWith(Number),
      grantedToAll: sql`coalesce(sum(granted_to_all), 0)`.mapWith(Number),
    })
    .from(memberDays)
    .where(eq(memberDays.day, day));
  return { ...NOTHING, ...only(totals) };
}
