import { sql } from 'drizzle-orm';

// Postgres uses a partial index only for a condition that it can match to the index's own. One list of four statuses
// matches neither of the two, and reads the project's whole history.

export const AT_WORK = sql`objectives.status in ('active', 'waiting', 'paused')`;
export const QUEUED = sql`objectives.status = 'queued'`;
export const OPEN = sql`(${AT_WORK} or ${QUEUED})`;
