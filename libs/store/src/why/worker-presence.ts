import { eq, gt, lt, or, sql } from 'drizzle-orm';
import { leaseEnd } from '../changes/turn-change.ts';
import type { Database } from '../database.ts';
import { workers } from '../schema/index.ts';
import type { Store } from '../store.ts';

/** A worker counts as present for as long as a lease lasts. */
export async function announceWorker({ db }: Store, id: string): Promise<void> {
  const until = leaseEnd();
  await db.insert(workers).values({ id, until }).onConflictDoUpdate({ target: workers.id, set: { until } });
}

/** Also clears away the workers that died without a word. */
export async function withdrawWorker({ db }: Store, id: string): Promise<void> {
  await db.delete(workers).where(or(eq(workers.id, id), lt(workers.until, sql`now()`)));
}

export async function hasWorker(db: Database): Promise<boolean> {
  return (await db.$count(workers, gt(workers.until, sql`now()`))) > 0;
}
