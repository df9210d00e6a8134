import { and, type Column, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Database } from './database.ts';

interface Preparable<Result> {
  prepare(name: string): { execute(): Promise<Result> };
}

/**
 * Runs a query as a prepared statement, which saves its planning and a round trip. It is for those that every step
 * or wake needs, and those that pages and waiting commands repeat. The driver knows a statement by its text, so the
 * name only asks for one.
 */
export function prepared<Result>(query: Preparable<Result>): Promise<Result> {
  return query.prepare('prepared').execute();
}

/** Like `inArray`, with one text for any number of values, so that it makes one prepared statement. */
export function isAnyOf(column: Column, values: number[] | string[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}

export async function insertRow<Table extends PgTable>(
  db: Database,
  table: Table,
  row: Table['$inferInsert'],
): Promise<void> {
  await prepared(db.insert<PgTable>(table).values(row));
}

/** Sets `fields` in the row whose columns equal `where`. */
export async function updateRow<Table extends PgTable>(
  db: Database,
  table: Table,
  where: Partial<Table['$inferSelect']>,
  fields: Partial<Table['$inferSelect']>,
): Promise<void> {
  const columns = Object.entries(getTableColumns<PgTable>(table)).filter(([name]) => name in where);
  const conditions = columns.map(([name, column]) => eq(column, where[name]));
  await prepared(
    db
      .update<PgTable>(table)
      .set(fields)
      .where(and(...conditions)),
  );
}
