import type { Job } from '@lampson/contracts';
import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { tickKey } from '../changes/objective-change.ts';
import { turnKey } from '../changes/turn-change.ts';
import { approvals, objectives, outbox, type OutboxRow, turns } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { shipmentKey } from './shipment-jobs.ts';

export interface QueuedJob {
  key: string;
  job: Job;
  runAt: Date;
}

const SWEEP_BATCH = 1_000;

export function unsentJobs({ db }: Store): Promise<OutboxRow[]> {
  return db.select().from(outbox).orderBy(outbox.id).limit(SWEEP_BATCH);
}

export async function forgetJobs({ db }: Store, sent: OutboxRow[]): Promise<void> {
  const ids = sent.map(({ id }) => id);
  await prepared(db.delete(outbox).where(inArray(outbox.id, ids)));
}

/** Work that should have been taken by now: its job was lost with the queue, or its worker died. */
export async function overdueJobs({ db }: Store): Promise<QueuedJob[]> {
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
  const lateShipments = await db
    .select({ id: approvals.id, at: approvals.dueAt })
    .from(approvals)
    .where(lt(approvals.dueAt, runAt))
    .orderBy(approvals.dueAt)
    .limit(SWEEP_BATCH);
  return [
    ...lateShipments.map(({ id, at }): QueuedJob => ({
      key: shipmentKey(id, at ?? runAt),
      job: { kind: 'ship', approval: id },
      runAt,
    })),
    ...lateTurns.map((turn): QueuedJob => ({
      key: turnKey(turn),
      job: { kind: 'turn', turn: turn.id, project: turn.project },
      runAt,
    })),
    ...lateTicks.map(({ id, at }): QueuedJob => ({
      key: tickKey(id, at ?? runAt),
      job: { kind: 'tick', objective: id },
      runAt,
    })),
  ];
}
