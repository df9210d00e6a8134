import type { HasDefault, NotNull } from 'drizzle-orm';
import {
  customType,
  integer,
  type PgColumn,
  type PgIntegerBuilderInitial,
  pgSequence,
  type PgTimestampBuilderInitial,
  timestamp,
} from 'drizzle-orm/pg-core';

/** Text from people and models. Postgres rejects NUL, which they can send. */
export const prose = customType<{ data: string }>({
  dataType: () => 'text',
  toDriver: (value) => value.replaceAll('\0', '\uFFFD'),
});

export function belongsTo(owner: { id: PgColumn }): NotNull<PgIntegerBuilderInitial<''>> {
  return integer()
    .notNull()
    .references(() => owner.id);
}

export function createdAt(): HasDefault<NotNull<PgTimestampBuilderInitial<''>>> {
  return timestamp({ withTimezone: true }).notNull().defaultNow();
}

/** Approvals and questions draw on one sequence, so that an id alone names an inbox item. */
export const inboxIds = pgSequence('inbox_ids', { maxValue: 2_147_483_647 });
