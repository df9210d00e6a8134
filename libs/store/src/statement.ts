import { and, eq, getTableColumns, getTableName, type Placeholder, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Database } from './database.ts';

// Drizzle takes longer to write a statement than Postgres takes to run it. So those that every step or wake needs are
// written once, here, and afterwards only get their values.

type Values = Record<string, unknown>;

/** Stands in for the values while a statement is written. */
export type Slots<Of> = { readonly [Name in keyof Of]: Placeholder };

interface Prepared<Result> {
  execute(values: Values): Promise<Result>;
}

type Build<Of, Result> = (db: Database, slots: Slots<Of>) => { prepare(name: string): Prepared<Result> };

const slots = new Proxy({}, { get: (_, name: string) => sql.placeholder(name) });
const written = new WeakMap<Database, Map<unknown, Prepared<unknown>>>();

function once<Of, Result>(db: Database, key: unknown, build: Build<Of, Result>): Prepared<Result> {
  const known = written.get(db) ?? new Map<unknown, Prepared<unknown>>();
  if (!known.has(key)) written.set(db, known.set(key, build(db, slots as Slots<Of>).prepare('statement')));
  return known.get(key) as Prepared<Result>;
}

/** A slot in a condition is sent as it is, so a time goes in as ISO text. */
export function statement<Of extends Values, Result>(
  build: Build<Of, Result>,
): (db: Database, values: Of) => Promise<Result> {
  return (db, values) => once(db, build, build).execute(values);
}

export function insertRow<Table extends PgTable>(
  db: Database,
  table: Table,
  row: Table['$inferInsert'],
): Promise<unknown> {
  const key = `insert ${getTableName(table)} ${shapeOf(row)}`;
  return once(db, key, () => db.insert<PgTable>(table).values(slotsFor(row))).execute(row);
}

/** Sets `fields` in the row whose columns equal `where`. A column may not be in both. */
export function updateRow<Table extends PgTable>(
  db: Database,
  table: Table,
  where: Partial<Table['$inferSelect']>,
  fields: Partial<Table['$inferSelect']>,
): Promise<unknown> {
  const key = `update ${getTableName(table)} ${shapeOf(fields)} where ${shapeOf(where)}`;
  return once(db, key, () => {
    const columns = Object.entries(getTableColumns<PgTable>(table)).filter(([name]) => name in where);
    const conditions = columns.map(([name, column]) => eq(column, sql.placeholder(name)));
    return db
      .update<PgTable>(table)
      .set(slotsFor(fields))
      .where(and(...conditions));
  }).execute({ ...fields, ...where });
}

/** Drizzle would pass a null in a slot to the column's encoder, so a null or an absent value is part of the statement. */
function slotsFor(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, isGiven(value) ? sql.placeholder(name) : value]),
  );
}

function shapeOf(values: Values): string {
  return Object.entries(values)
    .map(([name, value]) => (isGiven(value) ? name : `${name}=${value}`))
    .join();
}

function isGiven(value: unknown): value is NonNullable<unknown> {
  return value !== null && value !== undefined;
}
