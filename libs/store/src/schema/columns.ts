import { customType, pgSequence } from 'drizzle-orm/pg-core';

/** Text from people and models. Postgres rejects NUL, which they can send. */
export const prose = customType<{ data: string }>({
  dataType: () => 'text',
  toDriver: (value) => value.replaceAll('\0', '\uFFFD'),
});

/** Approvals and questions draw on one sequence, so that an id alone names an inbox item. */
export const inboxIds = pgSequence('inbox_ids', { maxValue: 2_147_483_647 });
