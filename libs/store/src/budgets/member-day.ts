import { eq, sql } from 'drizzle-orm';
import { INSTALLATION_LOCK } from '../advisory-locks.ts';
import { only } from '../database.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { memberDays } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';

export type Amounts = Pick<typeof memberDays.$inferSelect, 'spent' | 'reserved' | 'granted' | 'grantedToAll'>;

export const NOTHING: Amounts = { spent: 0, reserved: 0, granted: 0, grantedToAll: 0 };

type MemberDay = typeof memberDays.$inferSelect;

const addToDay = statement(
  (db, { day, projectId, crew, agent, spent, reserved, granted, grantedToAll }: Slots<MemberDay>) =>
    db
      .insert(memberDays)
      // Postgres checks the proposed row even when it conflicts, and only a row that exists is ever given less.
      .values({
        day,
        projectId,
        crew,
        agent,
        spent,
        granted,
        grantedToAll,
        reserved: sql`greatest(${reserved}, 0::bigint)`,
      })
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

export function addToMemberDay(
  { tx, row, project }: ObjectiveChange,
  agent: string,
  day: string,
  amounts: Partial<Amounts>,
): void {
  project.send(addToDay(tx, { ...NOTHING, ...amounts, day, projectId: row.projectId, crew: row.crew, agent }));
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
