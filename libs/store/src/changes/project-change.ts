import {
  type Approver,
  inEnglish,
  type Job,
  joined,
  mapWords,
  say,
  type Translatable,
  worded,
  type Words,
} from '@lampson/contracts';
import { eq, sql } from 'drizzle-orm';
import { type Database, only, unixSeconds } from '../database.ts';
import { storable } from '../schema/columns.ts';
import { type EntryRow, ledger, outbox, type OutboxRow, type ProjectRow, projects } from '../schema/index.ts';
import { insertRow, prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { hashOf } from './ledger-entry.ts';

type Counter = 'lastObjective' | 'lastTask' | 'lastMessage';

/** One transaction on a project, with the ledger entries and the jobs that commit together with it. */
export class ProjectChange {
  readonly now = new Date();
  readonly entries: EntryRow[] = [];
  private readonly jobs: Omit<OutboxRow, 'id'>[] = [];

  constructor(
    private transaction: Database | null,
    readonly project: ProjectRow,
  ) {}

  get tx(): Database {
    if (!this.transaction) throw new Error('A change was used after its transaction had ended');
    return this.transaction;
  }

  /** Whatever takes a number also records an entry, and the counters are saved with the entries. */
  next(counter: Counter): number {
    return ++this.project[counter];
  }

  /** The text ends with the name of `person`, who decided it. */
  record<Given extends Words>(
    entry: Pick<EntryRow, 'objective' | 'actor' | 'kind' | 'ref'> & { text: Translatable<Given> },
    person: Approver | null = null,
  ): void {
    const { project, now } = this;
    const { text, $said = null } = worded({
      text: mapWords(person ? signed(entry.text, person) : entry.text, storable),
    });
    const stored = { ...entry, id: ++project.lastEntry, ref: storable(entry.ref), text, $said };
    project.lastHash = hashOf({ ...stored, at: unixSeconds(now) }, project.lastHash);
    this.entries.push({ ...stored, projectId: project.id, at: now, hash: project.lastHash });
  }

  /** The queue keeps one job for each `key`. */
  enqueue(key: string, job: Job, runAt: Date = this.now): void {
    this.jobs.push({ key, job, runAt });
  }

  /** Writes the entries and the jobs, and gives the jobs' rows. */
  async save(): Promise<OutboxRow[]> {
    const { tx, entries, jobs } = this;
    const { id, lastEntry, lastHash, lastObjective, lastTask, lastMessage } = this.project;
    for (const entry of entries) await insertRow(tx, ledger, entry);
    if (entries.length > 0) {
      await prepared(
        tx
          .update(projects)
          .set({ lastEntry, lastHash, lastObjective, lastTask, lastMessage })
          .where(eq(projects.id, id))
          .returning({ notified: sql`pg_notify('ledger', id::text)` }),
      );
    }
    const queued: OutboxRow[] = [];
    for (const job of jobs) queued.push(only(await prepared(tx.insert(outbox).values(job).returning())));
    return queued;
  }

  end(): void {
    this.transaction = null;
  }
}

function signed(text: Words, { name }: Approver): Words {
  const by = say('ledger.by', { name });
  return /[.!?]$/.test(inEnglish(text)) ? say('ledger.aside', { text, aside: by }) : joined([text, by], ', ');
}

/**
 * Every change of state goes through here. Its transaction holds the project's row until it ends, which gives claims
 * one winner, reservations one order, and ledger entries their numbers in commit order.
 */
export async function changeProject<Result>(
  store: Store,
  projectId: number,
  work: (change: ProjectChange) => Promise<Result> | Result,
): Promise<Result> {
  using _ = await waitInLine(store, projectId);
  const { result, queued } = await store.db.transaction(async (tx) => {
    const row = only(await prepared(tx.select().from(projects).where(eq(projects.id, projectId)).for('no key update')));
    const change = new ProjectChange(tx, row);
    try {
      return { result: await work(change), queued: await change.save() };
    } finally {
      change.end();
    }
  });
  if (queued.length > 0) store.events.emit('jobs', queued);
  return result;
}

const lines = new WeakMap<Store, Map<number, Promise<void>>>();

/** A process's changes to a project wait here and not in Postgres, so a busy project takes one connection and not all. */
async function waitInLine(store: Store, id: number): Promise<Disposable> {
  const line = lines.get(store) ?? new Map<number, Promise<void>>();
  const ahead = line.get(id);
  const { promise: done, resolve } = Promise.withResolvers<void>();
  lines.set(store, line.set(id, done));
  await ahead;
  return {
    [Symbol.dispose]() {
      if (line.get(id) === done) line.delete(id);
      resolve();
    },
  };
}
