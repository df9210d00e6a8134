import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import type { Database } from './database.ts';
import type { OutboxRow } from './schema/index.ts';
import { type Transaction, transactionsOn } from './transaction.ts';

/** Sent with NOTIFY to every process. `ledger` carries a project's id, `cancelled` an objective's, and `activity` JSON. */
export type Channel = 'ledger' | 'cancelled' | 'activity' | 'revoked';

export interface Store {
  db: Database;
  begin(): Promise<Transaction>;
  /** `jobs`: outbox rows that this process has just committed. */
  events: EventEmitter<{ jobs: [OutboxRow[]] }>;
  /** `resumed` is called whenever listening begins, also after a lost connection, during which nothing was heard. */
  listen(channel: Channel, hear: (payload: string) => void, resumed?: () => void): Promise<void>;
  close(): Promise<void>;
}

const MIGRATION_LOCK = 0x1a_4d_50_01;

/** Connects, and brings the schema up to date. */
export async function openStore(databaseUrl: string): Promise<Store> {
  await applyMigrations(databaseUrl);
  const client = postgres(databaseUrl, {
    max: 10,
    onnotice: () => {},
    // A frozen process must not hold a project's lock for long.
    connection: { idle_in_transaction_session_timeout: 10_000 },
  });
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    begin: transactionsOn(client),
    events: new EventEmitter(),
    listen: async (channel, hear, resumed) => {
      await client.listen(channel, hear, resumed);
    },
    close: () => client.end({ timeout: 2 }),
  };
}

/** On one connection, whose lock makes replicas that start together take turns. */
async function applyMigrations(databaseUrl: string): Promise<void> {
  const client = postgres(databaseUrl, { max: 1, onnotice: () => {} });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await migrate(drizzle(client), { migrationsFolder: fileURLToPath(new URL('../migrations', import.meta.url)) });
  } finally {
    await client.end({ timeout: 2 });
  }
}

export async function ping({ db }: Store): Promise<void> {
  await db.execute(sql`select 1`);
}
