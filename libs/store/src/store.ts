import { EventEmitter } from 'node:events';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';
import type { OutboxRow } from './schema/index.ts';

/** Sent with NOTIFY to every process. `ledger` carries a project's id, `cancelled` an objective's, and `activity` JSON. */
export type Channel = 'ledger' | 'cancelled' | 'activity' | 'revoked';

export interface Store {
  db: Database;
  /** `jobs`: outbox rows that this process has just committed. */
  events: EventEmitter<{ jobs: [OutboxRow[]] }>;
  /** `resumed` is called whenever listening begins, also after a lost connection, during which nothing was heard. */
  listen(channel: Channel, hear: (payload: string) => void, resumed?: () => void): Promise<void>;
  close(): Promise<void>;
}

/** Connects, and brings the schema up to date. */
export async function openStore(databaseUrl: string): Promise<Store> {
  await migrate(databaseUrl);
  const client = postgres(databaseUrl, {
    max: 10,
    onnotice: () => {},
    // A frozen process must not hold a project's lock for long.
    connection: { idle_in_transaction_session_timeout: 10_000 },
  });
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    events: new EventEmitter(),
    listen: async (channel, hear, resumed) => {
      await client.listen(channel, hear, resumed);
    },
    close: () => client.end({ timeout: 2 }),
  };
}

export async function ping({ db }: Store): Promise<void> {
  await db.execute(sql`select 1`);
}
