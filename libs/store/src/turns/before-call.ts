import { and, eq, sql } from 'drizzle-orm';
import type { Amounts } from '../budgets/member-day.ts';
import { only } from '../database.ts';
import { memberDays, objectives, providerWaits } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { TurnChange } from './turn-change.ts';

/** What decides whether a member's next call is made now, and with what. */
export interface BeforeCall {
  day: string;
  /** The end of a rate limit that some turn met on the same key. */
  limitedUntil: Date | null;
  /** By the objective's calls in flight. */
  reserved: number;
  /** Null before the member's first call of the day. */
  memberDay: Amounts | null;
  hasNews: boolean;
}

type Asked = Slots<{ id: number; agent: string; account: string; now: string; day: string }>;

const read = statement((db, $: Asked) => {
  const { spent, reserved, granted, grantedToAll, day, projectId, crew, agent } = memberDays;
  return db
    .select({
      limitedUntil: sql`(select until from provider_waits where account = ${$.account} and until > ${$.now})`.mapWith(
        providerWaits.until,
      ),
      reserved:
        sql`(select coalesce(sum(reserved), 0) from calls where objective_id = ${$.id} and charged is null)`.mapWith(
          Number,
        ),
      memberDay: { spent, reserved, granted, grantedToAll },
      hasNews: sql<boolean>`exists (select from wakes where objective_id = ${$.id} and agent = ${$.agent})
        or exists (select from messages where objective_id = ${$.id} and recipient = ${$.agent} and not read)`,
    })
    .from(objectives)
    .leftJoin(
      memberDays,
      and(eq(day, $.day), eq(projectId, objectives.projectId), eq(crew, objectives.crew), eq(agent, $.agent)),
    )
    .where(eq(objectives.id, $.id));
});

/** One statement, since every step asks. */
export async function lookBeforeCall(
  { objective, row }: TurnChange,
  account: string,
  day: string,
): Promise<BeforeCall> {
  const now = objective.project.now.toISOString();
  return { day, ...only(await read(objective.tx, { id: row.objectiveId, agent: row.agent, account, now, day })) };
}
