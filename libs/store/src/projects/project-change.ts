import type { Job } from '@lampson/contracts';
import { eq, sql } from 'drizzle-orm';
import { type Database, only, unixSeconds } from '../database.ts';
import { hashOf } from '../ledger/entry.ts';
import { storable } from '../schema/columns.ts';
import { type EntryRow, ledger, outbox, type OutboxRow, type ProjectRow, projects } from '../schema/index.ts';
import type { Store } from '../store.ts';

type Counter = 'lastObjective' | 'lastTask' | 'lastMessage';

/** Rows in one INSERT, well under the 65,535 parameters that a statement takes. */
const ENTRIES_PER_INSERT = 1_000;

/** One transaction on a project, with the ledger entries and the jobs that commit together with it. */
export class ProjectChange {
  readonly now = new Date();
  private readonly entries: EntryRow[] = [];
  private readonly jobs: Omit<OutboxRow, 'id'>[] = [];

  constructor(
    readonly tx: Database,
    readonly project: ProjectRow,
  ) {}

  /** Whatever takes a number also records an entry, and the counters are saved with the entries. */
  next(counter: Counter): number {
    return ++this.project[counter];
  }

  record(entry: Omit<EntryRow, 'id' | 'projectId' | 'at' | 'hash'>): void {
    const { project, now } = this;
    const stored = { ...entry, id: ++project.lastEntry, ref: storable(entry.ref), text: storable(entry.text) };
    project.lastHash = hashOf({ ...stored, at: unixSeconds(now) }, project.lastHash);
    this.entries.push({ ...stored, projectId: project.id, at: now, hash: project.lastHash });
  }

  /** The queue keeps one job for each `key`. */
  ring(key: string, job: Job, runAt: Date = this.now): void {
    this.jobs.push({ key, job, runAt });
  }

  async flush(): Promise<OutboxRow[]> {
    for (let from = 0; from < this.entries.length; from += ENTRIES_PER_INSERT) {
      await this.tx.insert(ledger).values(this.entries.slice(from, from + ENTRIES_PER_INSERT));
    }
    if (this.entries.length > 0) {
      const { id, lastEntry, lastHash, lastObjective, lastTask, lastMessage } = this.project;
      await this.tx
        .update(projects)
        .set({ lastEntry, lastHash, lastObjective, lastTask, lastMessage })
        .where(eq(projects.id, id))
        .returning({ notified: sql`pg_notify('ledger', ${String(id)})` });
    }
    return this.jobs.length > 0 ? this.tx.insert(outbox).values(this.jobs).returning() : [];
  }
}

/**
 * Every change of state goes through here. The project's row is locked first and held until the commit, which gives
 * claims one winner, reservations one order, and ledger entries their numbers in commit order.
 */
export async function changeProject<Result>(
  store: Store,
  projectId: number,
  work: (change: ProjectChange) => Promise<Result> | Result,
): Promise<Result> {
  const { result, jobs } = await store.db.transaction(async (tx) => {
    const project = only(await tx.select().from(projects).where(eq(projects.id, projectId)).for('no key update'));
    const change = new ProjectChange(tx, project);
    return { result: await work(change), jobs: await change.flush() };
  });
  if (jobs.length > 0) store.events.emit('jobs', jobs);
  return result;
}
