import type { Entry, EntryKind, LedgerQuery } from '@lampson/contracts';
import { and, desc, eq, gt, inArray, lt, sql } from 'drizzle-orm';
import { holdsInAnyCase } from '../any-case.ts';
import { entryOf } from '../changes/ledger-entry.ts';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import type { Database } from '../database.ts';
import { messageRef } from '../messages/send-message.ts';
import { type EntryRow, ledger, objectives } from '../schema/index.ts';
import { isAnyOf, prepared } from '../statement.ts';
import type { Store } from '../store.ts';

/** What members are told of. The rest is bookkeeping, or between the person and one member. */
const TEAM_NEWS: EntryKind[] = [
  'objective_progress',
  'handoff',
  'message',
  'task_added',
  'task_claimed',
  'task_updated',
  'commit',
  'approval_granted',
  'approval_denied',
  'approval_revoked',
  'checked',
  'merged',
  'tagged',
  'pushed',
];
const TEAM_LOG_ENTRIES = 40;

function teamNews(
  db: Database,
  { projectId, number, after }: { projectId: number; number: number; after: number },
): Promise<EntryRow[]> {
  return prepared(
    db
      .select()
      .from(ledger)
      .where(
        and(
          eq(ledger.projectId, projectId),
          eq(ledger.objective, number),
          gt(ledger.id, after),
          inArray(ledger.kind, TEAM_NEWS),
        ),
      )
      .orderBy(desc(ledger.id))
      .limit(TEAM_LOG_ENTRIES),
  );
}

export async function readLedger({ db }: Store, projectId: number, query: Omit<LedgerQuery, 'wait'>): Promise<Entry[]> {
  const { after, before, objective, actor, kind, q } = query;
  const wanted = [
    gt(ledger.id, after),
    before === undefined ? undefined : lt(ledger.id, before),
    objective === undefined ? undefined : eq(ledger.objective, objective),
    actor ? eq(ledger.actor, actor.replaceAll('\0', '')) : undefined,
    kind && inArray(ledger.kind, kind),
    q ? holdsInAnyCase(sql`${ledger.ref} || ' ' || ${ledger.text}`, q) : undefined,
  ];
  const rows = await db
    .select()
    .from(ledger)
    .where(and(eq(ledger.projectId, projectId), ...wanted))
    .orderBy(before === undefined ? ledger.id : desc(ledger.id))
    .limit(query.limit);
  return rows.map(entryOf).sort((a, b) => a.id - b.id);
}

/** The latest entries of each of these objectives, oldest first. */
export async function latestEntries(
  db: Database,
  ids: number[],
  limit: number,
): Promise<{ objectiveId: number; entry: Entry }[]> {
  const latest = db
    .select()
    .from(ledger)
    .where(and(eq(ledger.projectId, objectives.projectId), eq(ledger.objective, objectives.number)))
    .orderBy(desc(ledger.id))
    .limit(limit)
    .as('latest');
  const { projectId, id, objective, at, actor, kind, ref, text, hash, $said } = latest;
  const rows = await prepared(
    db
      .select({
        objectiveId: objectives.id,
        row: { id, objective, at, actor, kind, ref, text, hash, $said, projectId },
      })
      .from(objectives)
      .crossJoinLateral(latest)
      .where(isAnyOf(objectives.id, ids))
      .orderBy(latest.id),
  );
  return rows.map(({ objectiveId, row }) => ({ objectiveId, entry: entryOf(row) }));
}

/** The latest entries as `reader` may see them: who wrote to whom, but not the text of other people's messages. */
export async function teamLog({ tx, row }: ObjectiveChange, reader: string, after: number): Promise<Entry[]> {
  const entries = (await teamNews(tx, { projectId: row.projectId, number: row.number, after })).reverse().map(entryOf);
  return entries.map((entry) =>
    entry.kind === 'message' && entry.actor !== reader && entry.ref !== messageRef(reader)
      ? { ...entry, text: '' }
      : entry,
  );
}
