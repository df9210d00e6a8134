import { eq } from 'drizzle-orm';
import { type Database, only } from '../database.ts';
import { type ProjectRow, projects } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import type { Transaction } from '../transaction.ts';

export interface ProjectLock {
  transaction: Transaction;
  project: ProjectRow;
  /** To be called once the transaction has ended. */
  letNextIn: () => void;
}

/** What a change reads first. It is asked together with the lock, and answered once that is held. */
export type FirstRead<Found> = (tx: Database) => Promise<Found> | Found;

const lockRow = statement((db, $: Slots<{ id: number }>) =>
  db.select().from(projects).where(eq(projects.id, $.id)).for('no key update'),
);

const lines = new WeakMap<Store, Map<number, Promise<void>>>();

/**
 * Begins a transaction that holds the project's row until it ends, which gives claims one winner, reservations one
 * order, and ledger entries their numbers in commit order.
 */
export async function lockProject<Found>(
  store: Store,
  id: number,
  read: FirstRead<Found>,
): Promise<[ProjectLock, Found]> {
  const letNextIn = await waitInLine(store, id);
  try {
    const transaction = await store.begin();
    const [project, found] = await Promise.all([
      lockRow(transaction.db, { id }).then(only),
      read(transaction.db),
    ]).catch((error: unknown) => transaction.abandon(error));
    return [{ transaction, letNextIn, project }, found];
  } catch (error) {
    letNextIn();
    throw error;
  }
}

/** A process's changes to a project wait here and not in Postgres, so a busy project takes one connection and not all. */
async function waitInLine(store: Store, id: number): Promise<() => void> {
  const line = lines.get(store) ?? new Map<number, Promise<void>>();
  const ahead = line.get(id);
  const { promise: done, resolve } = Promise.withResolvers<void>();
  lines.set(store, line.set(id, done));
  await ahead;
  return () => {
    if (line.get(id) === done) line.delete(id);
    resolve();
  };
}
