import { drizzle } from 'drizzle-orm/postgres-js';
import type { ReservedSql, Sql } from 'postgres';
import type { Database } from './database.ts';

/** What Drizzle uses of a query: its rows, as objects or after `values` as arrays. */
type Answer = Promise<unknown> & { values(): Promise<unknown> };

interface Batch {
  queries: ReturnType<Sql['unsafe']>[];
  answers: Promise<unknown[]>;
}

/** A Drizzle that outlives its transactions, and with it the statements that were written for it. */
class Lane {
  transaction!: Transaction;
  readonly db: Database;

  constructor({ options }: Sql) {
    const unsafe = (text: string, values: never[]): unknown => this.transaction.ask(text, values);
    this.db = drizzle({ client: { options, unsafe } as Sql, casing: 'snake_case' });
  }
}

/**
 * Its statements run in the order of their calls, whether or not they are awaited. All that are asked before the process
 * next waits go as one batch, since a round trip costs more than most statements do.
 */
export class Transaction {
  private next?: Batch;
  /** Set by the first statement that fails, after which none is sent. */
  private failure?: { error: unknown };

  constructor(
    readonly db: Database,
    private readonly connection: ReservedSql,
    private readonly committed: () => void,
  ) {
    this.send(this.ask('begin'));
  }

  ask(text: string, values: never[] = []): Answer {
    const query = this.connection.unsafe(text, values, { prepare: true, simple: false });
    const { queries, answers } = (this.next ??= this.nextBatch());
    const at = queries.push(query) - 1;
    const answer = answers.then((all) => all[at]);
    return Object.assign(answer, { values: () => (void query.values(), answer) });
  }

  /** For a write whose answer nobody needs. If it fails, so does the commit, also when Drizzle could not encode it. */
  send(write: Promise<unknown>): void {
    write.catch((error: unknown) => (this.failure ??= { error }));
  }

  async commit(): Promise<void> {
    await this.ask('commit').catch((error: unknown) => this.abandon(error));
    // Postgres answers the commit of a transaction that has failed with a rollback, and no error.
    if (this.failure) return this.abandon(this.failure.error);
    this.connection.release();
    this.committed();
  }

  /** Rolls back and rejects: with a statement that had failed unseen, or else with `error`. */
  async abandon(error: unknown): Promise<never> {
    using connection = this.connection;
    this.failure ??= { error };
    await Promise.allSettled([connection`rollback`]);
    throw this.failure.error;
  }

  private nextBatch(): Batch {
    const queries: Batch['queries'] = [];
    const answers = new Promise<unknown[]>((resolve, reject) => {
      setImmediate(() => {
        this.next = undefined;
        if (this.failure) reject(this.failure.error);
        else resolve(this.connection.batch(queries));
      });
    });
    this.send(answers);
    return { queries, answers };
  }
}

export function transactionsOn(pool: Sql): () => Promise<Transaction> {
  const idle: Lane[] = [];
  return async () => {
    const connection = await pool.reserve();
    const lane = idle.pop() ?? new Lane(pool);
    // After a failure, work that was under way may still use the lane, so it does not serve again.
    return (lane.transaction = new Transaction(lane.db, connection, () => idle.push(lane)));
  };
}
