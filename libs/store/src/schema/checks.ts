import { boolean, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { belongsTo, prose } from './columns.ts';
import { objectives } from './objectives.ts';

/** The latest result for main, and for each branch that was proposed. Earlier ones stay in the ledger. */
export const checks = pgTable(
  'checks',
  {
    objectiveId: belongsTo(objectives),
    branch: text().notNull(),
    tree: text().notNull(),
    command: prose().notNull(),
    passed: boolean().notNull(),
    output: prose().notNull(),
    at: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.objectiveId, table.branch] })],
);
