import { drizzle } from 'drizzle-orm/postgres-js';
import type { ReservedSql, Sql } from 'postgres';
import type { Database } from './database.ts';

/** A Drizzle that outlives its transactions, and with it the statements that were written for it. */
class Lane {
  connection!: ReservedSql;
  readonly db: Database;

  constructor({ options }: Sql) {
    // Sent at once, so that statements run in the order of their calls whether or not they are awaited.
    const unsafe = (text: string, values: never[]): unknown =>
      this.connection.unsafe(text, values, { prepare: true }).execute();
    this.db = drizzle({ client: { options, unsafe } as Sql, casing: 'snake_case' });
  }
}

/** Its statements follow each other down the connection. Only a read, and the commit, wait for an answer. */
export class Transaction {
  private readonly unanswered: Promise<unknown>[] = [];

  constructor(
    readonly db: Database,
    private readonly connection: ReservedSql,
    private readonly committed: () => void,
  ) {
    this.send(connection`begin`.execute());
  }

  /** For a write whose answer nobody needs. If it fails, so does the commit. */
  send(write: Promise<unknown>): void {
    write.catch(() => {});
    this.unanswered.push(write);
  }

  async commit(): Promise<void> {
    // A write whose values Drizzle cannot encode rejects within this tick. Postgres never hears of it, and would commit the rest.
    await Promise.race([Promise.all(this.unanswered), endOfTick()]).catch((error: unknown) => this.abandon(error));
    using connection = this.connection;
    const ending = connection`commit`.execute();
    await Promise.allSettled([ending]);
    await Promise.all(this.unanswered);
    const { command } = await ending;
    if (command !== 'COMMIT') throw new Error('A statement failed, so Postgres rolled the transaction back');
    this.committed();
  }

  /** Rolls back and rejects: with a write that had failed unseen, or else with `error`. */
  async abandon(error: unknown): Promise<never> {
    using connection = this.connection;
    await Promise.allSettled([connection`rollback`]);
    await Promise.all(this.unanswered);
    throw error;
  }
}

function endOfTick(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}

export function transactionsOn(pool: Sql): () => Promise<Transaction> {
  const idle: Lane[] = [];
  return async () => {
    const connection = await pool.reserve();
    const lane = idle.pop() ?? new Lane(pool);
    lane.connection = connection;
    // After a failure, work that was under way may still use the lane, so it does not serve again.
    return new Transaction(lane.db, connection, () => idle.push(lane));
  };
}
