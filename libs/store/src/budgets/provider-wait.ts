import { and, eq, gt, sql } from 'drizzle-orm';
import { providerWaits } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { TurnChange } from '../turns/turn-change.ts';

const waitOf = statement((db, $: Slots<{ account: string; now: string }>) =>
  db
    .select()
    .from(providerWaits)
    .where(and(eq(providerWaits.account, $.account), gt(providerWaits.until, $.now))),
);

/** A rate limit that one turn met holds for every turn on that key, on any worker. */
export async function shareWait({ objective }: TurnChange, account: string, until: Date): Promise<void> {
  await objective.tx
    .insert(providerWaits)
    .values({ account, until })
    .onConflictDoUpdate({
      target: providerWaits.account,
      set: { until: sql`greatest(provider_waits.until, excluded.until)` },
    });
}

export async function parkIfRateLimited(turn: TurnChange, account: string): Promise<boolean> {
  const { tx, project } = turn.objective;
  const [wait] = await waitOf(tx, { account, now: project.now.toISOString() });
  const setback = { rateLimit: true, cause: '' };
  if (wait) turn.park({ parkedFor: 'retry', resumeAt: wait.until, setback }, "for the provider's rate limit");
  return wait !== undefined;
}
