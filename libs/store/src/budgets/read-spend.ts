import type { Spend } from '@lampson/contracts';
import { eq, sql } from 'drizzle-orm';
import { loadObjective, type ObjectiveKey } from '../changes/objective-change.ts';
import { only } from '../database.ts';
import { memberDays } from '../schema/index.ts';
import type { Store } from '../store.ts';

const MOST_POINTS = 500;

/** Running totals over the settled calls, by the time at which each was made. */
export async function readSpend({ db }: Store, key: ObjectiveKey): Promise<Spend> {
  const { id, budgetTokens } = await loadObjective(db, key);
  const points = await db.execute<Spend['points'][number]>(sql`
    select floor(extract(epoch from max(created_at)))::float8 as at,
           sum(sum(charged)) over (order by part)::float8 as spent,
           sum(sum(cost)) over (order by part) as cost
    from (select *, ntile(${MOST_POINTS}::int) over (order by created_at, id) as part
          from calls where objective_id = ${id} and charged > 0) settled
    group by part order by part`);
  return { budget_tokens: budgetTokens, points: [...points] };
}

/** By the whole installation. */
export async function spentOn({ db }: Store, day: string): Promise<number> {
  const spent = sql`coalesce(sum(${memberDays.spent}), 0)`.mapWith(Number);
  return only(await db.select({ spent }).from(memberDays).where(eq(memberDays.day, day))).spent;
}
