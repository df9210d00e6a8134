import { and, eq, gt, sql } from 'drizzle-orm';
import { providerWaits } from '../schema/index.ts';
import type { TurnChange } from '../turns/turn-change.ts';

/** A rate limit that one turn met holds for every turn on that model, on any worker. */
export async function shareWait({ objective }: TurnChange, model: string, until: Date): Promise<void> {
  await objective.tx
    .insert(providerWaits)
    .values({ model, until })
    .onConflictDoUpdate({
      target: providerWaits.model,
      set: { until: sql`greatest(provider_waits.until, excluded.until)` },
    });
}

export async function parkIfRateLimited(turn: TurnChange, model: string): Promise<boolean> {
  const { tx, project } = turn.objective;
  const [wait] = await tx
    .select()
    .from(providerWaits)
    .where(and(eq(providerWaits.model, model), gt(providerWaits.until, project.now)));
  if (wait) turn.park({ parkedFor: 'retry', resumeAt: wait.until }, `for the rate limit of ${model}`);
  return wait !== undefined;
}
