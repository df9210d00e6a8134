import { sql } from 'drizzle-orm';
import { AT_WORK } from '../changes/statuses.ts';
import type { Store } from '../store.ts';

/** How long an answer, or a ledger entry that was heard, stands before Postgres is asked again. */
const GOOD_FOR_MS = 15_000;

const ANY_WORK = sql`select where
  exists (select from objectives where ${AT_WORK})
  or exists (select from objectives where tick_at is not null)
  or exists (select from turns where status <> 'ended')
  or exists (select from approvals where due_at is not null)
  or exists (select from outbox)
  or exists (select from notifications where attempts > 0)`;

class Idleness {
  private known = { idle: Promise.resolve(false), at: Date.now() };
  private listening = false;

  constructor(private readonly store: Store) {}

  now(): Promise<boolean> {
    if (Date.now() - this.known.at > GOOD_FOR_MS) this.know(this.ask().catch(() => false));
    return this.known.idle;
  }

  /** Work begins with a ledger entry. Listening starts before the question, so that none falls between the two. */
  private async ask(): Promise<boolean> {
    if (!this.listening) {
      const noteWork = (): void => this.know(Promise.resolve(false));
      await this.store.listen('ledger', noteWork, () => this.listening && noteWork());
      this.listening = true;
    }
    return (await this.store.db.execute(ANY_WORK)).length === 0;
  }

  private know(idle: Promise<boolean>): void {
    this.known = { idle, at: Date.now() };
  }
}

const watches = new WeakMap<Store, Idleness>();

/** Whether the whole installation has nothing under way. It is mostly answered from memory, and in doubt is false. */
export function isIdle(store: Store): Promise<boolean> {
  const watch = watches.get(store) ?? new Idleness(store);
  watches.set(store, watch);
  return watch.now();
}
