import { integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { prose } from './columns.ts';
import { projects } from './objectives.ts';

/** Named notes that a project's agents share across objectives. */
export const memories = pgTable(
  'memories',
  {
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    name: prose().notNull(),
    /** Null once deleted. The row stays, so that a file of that name is not taken in again. */
    content: prose(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.name] })],
);
