import { pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { belongsTo, prose } from './columns.ts';
import { projects } from './objectives.ts';

/** Named notes that a project's agents share across objectives. */
export const memories = pgTable(
  'memories',
  {
    projectId: belongsTo(projects),
    name: prose().notNull(),
    /** Null once deleted. The row stays, so that a file of that name is not taken in again. */
    content: prose(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.name] })],
);
