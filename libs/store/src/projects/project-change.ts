import type { Job } from '@lampson/contracts';
import { sql } from 'drizzle-orm';
import { type Database, only, unixSeconds } from '../database.ts';
import { hashOf } from '../ledger/entry.ts';
import { storable } from '../schema/columns.ts';
import { type EntryRow, ledger, outbox, type OutboxRow, type ProjectRow, projects } from '../schema/index.ts';
import { insertRow, type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { type FirstRead, lockProject, type ProjectLock } from './project-lock.ts';

type Counter = 'lastObjective' | 'lastTask' | 'lastMessage';

const saveCounters = statement((db, $: Slots<ProjectRow>) =>
  db
    .update(projects)
    .set({
      lastEntry: sql`${$.lastEntry}`,
      lastHash: sql`${$.lastHash}`,
      lastObjective: sql`${$.lastObjective}`,
      lastTask: sql`${$.lastTask}`,
      lastMessage: sql`${$.lastMessage}`,
    })
    .where(sql`id = ${$.id}`)
    .returning({ notified: sql`pg_notify('ledger', id::text)` }),
);

const addToOutbox = statement((db, $: Slots<Omit<OutboxRow, 'id'>>) =>
  db.insert(outbox).values({ key: $.key, job: $.job, runAt: $.runAt }).returning(),
);

/** One transaction on a project, with the ledger entries and the jobs that commit together with it. */
export class ProjectChange {
  readonly now = new Date();
  readonly tx: Database;
  readonly project: ProjectRow;
  private readonly entries: EntryRow[] = [];
  private readonly jobs: Omit<OutboxRow, 'id'>[] = [];

  /** It ends with `commit`, or with an `attempt` that fails. */
  static async begin<Found>(store: Store, projectId: number, read: FirstRead<Found>): Promise<[ProjectChange, Found]> {
    const [lock, found] = await lockProject(store, projectId, read);
    return [new ProjectChange(store, lock), found];
  }

  private constructor(
    private readonly store: Store,
    private readonly lock: ProjectLock,
  ) {
    this.tx = lock.transaction.db;
    this.project = lock.project;
  }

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

  /** A write that is not waited for. Later statements see it, and the commit fails if it does. */
  send(write: Promise<unknown>): void {
    this.lock.transaction.send(write);
  }

  /** Runs `work`, and rolls everything back if it fails. */
  async attempt<Result>(work: () => Promise<Result> | Result): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      return this.lock.transaction.abandon(error).finally(this.lock.letNextIn);
    }
  }

  async commit(): Promise<void> {
    const queued = await this.attempt(() => this.flush());
    await this.lock.transaction.commit().finally(this.lock.letNextIn);
    if (queued.length > 0) this.store.events.emit('jobs', await Promise.all(queued));
  }

  private flush(): Promise<OutboxRow>[] {
    const { tx } = this;
    for (const entry of this.entries) this.send(insertRow(tx, ledger, entry));
    if (this.entries.length > 0) this.send(saveCounters(tx, this.project));
    const queued = this.jobs.map((job) => addToOutbox(tx, job).then(only));
    for (const write of queued) this.send(write);
    return queued;
  }
}

/** Every change of state goes through a `ProjectChange`, and most through here. */
export function changeProject<Result>(
  store: Store,
  projectId: number,
  work: (change: ProjectChange) => Promise<Result> | Result,
): Promise<Result> {
  return readAndChange(store, projectId, () => null, work);
}

export async function readAndChange<Found, Result>(
  store: Store,
  projectId: number,
  read: FirstRead<Found>,
  work: (change: ProjectChange, found: Found) => Promise<Result> | Result,
): Promise<Result> {
  const [change, found] = await ProjectChange.begin(store, projectId, read);
  const result = await change.attempt(() => work(change, found));
  await change.commit();
  return result;
}
