import type { Job } from '@lampson/contracts';
import { and, eq, lt, sql } from 'drizzle-orm';
import { tickKey } from '../objectives/objective-change.ts';
import { objectives, outbox, type OutboxRow, turns } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { turnKey } from '../turns/turn-change.ts';

export interface Doorbell {
  key: string;
  job: Job;
  runAt: Date;
}

const SWEEP_BATCH = 1_000;

const dropRows = statement((db, $: Slots<{ ids: number[] }>) => db.delete(outbox).where(sql`id = any(${$.ids})`));

export function unsentJobs({ db }: Store): Promise<OutboxRow[]> {
  return db.select().from(outbox).orderBy(outbox.id).limit(SWEEP_BATCH);
}

export async function forgetJobs({ db }: Store, sent: OutboxRow[]): Promise<void> {
  await dropRows(db, { ids: sent.map(({ id }) => id) });
}

/** Work that should have been taken by now: its job was lost with the queue, or its worker died. */
export async function overdueJobs({ db }: Store): Promise<Doorbell[]> {
  const runAt = new Date();
  const lateTurns = await db
    .select({ id: turns.id, fence: turns.fence, project: objectives.projectId })
    .from(turns)
    .innerJoin(objectives, eq(objectives.id, turns.objectiveId))
    .where(and(sql`${turns.status} in ('queued', 'running')`, lt(turns.dueAt, sql`now()`)))
    // Each project's oldest comes first, so that one backlog cannot fill the batch.
    .orderBy(sql`row_number() over (partition by ${objectives.projectId} order by ${turns.dueAt})`)
    .limit(SWEEP_BATCH);
  const lateTicks = await db
    .select({ id: objectives.id, at: objectives.tickAt })
    .from(objectives)
    .where(lt(objectives.tickAt, runAt))
    .orderBy(objectives.tickAt)
    .limit(SWEEP_BATCH);
  return [
    ...lateTurns.map((turn): Doorbell => ({
      key: turnKey(turn),
      job: { kind: 'turn', turn: turn.id, project: turn.project },
      runAt,
    })),
    ...lateTicks.map(({ id, at }): Doorbell => ({
      key: tickKey(id, at ?? runAt),
      job: { kind: 'tick', objective: id },
      runAt,
    })),
  ];
}
