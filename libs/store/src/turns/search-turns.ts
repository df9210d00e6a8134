import { objectiveRef, say, SEARCH_LIMITS, type SearchQuery, type SearchResult } from '@lampson/contracts';
import { findInSteps, plainWordOf } from '@lampson/rules';
import { and, desc, eq, exists, lt, sql } from 'drizzle-orm';
import { loadObjective, type ObjectiveKey } from '../changes/objective-change.ts';
import { type Database, RequestError, unixSeconds } from '../database.ts';
import { memberStates, type ObjectiveRow, steps, turns } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { allSteps } from './read-steps.ts';

const { hitsPerPage, hitsPerTurn, turnsPerPage } = SEARCH_LIMITS;

/** Postgres cannot look inside JSON that holds NUL, so it only rules turns out, and the rest are searched here. */
export async function searchTurns({ db }: Store, key: ObjectiveKey, query: SearchQuery): Promise<SearchResult> {
  const { q, member, before } = query;
  const objective = await loadObjective(db, key);
  if (member) await requireMember(db, objective, member);
  const mayHoldIt = db
    .select({ turn: steps.turnId })
    .from(steps)
    .where(
      and(
        eq(steps.turnId, turns.id),
        sql`lower(${steps.step}::text collate "C") like ${`%${plainWordOf(q).toLowerCase()}%`}`,
      ),
    );
  const candidates = await db
    .select({ id: turns.id, agent: turns.agent, createdAt: turns.createdAt })
    .from(turns)
    .where(
      and(
        eq(turns.objectiveId, objective.id),
        member ? eq(turns.agent, member) : undefined,
        before === undefined ? undefined : lt(turns.id, before),
        exists(mayHoldIt),
      ),
    )
    .orderBy(desc(turns.id))
    .limit(turnsPerPage + 1);

  const { outputRemovedAt } = objective;
  const result: SearchResult = {
    turns: [],
    next: null,
    output_removed_at: outputRemovedAt && unixSeconds(outputRemovedAt),
  };
  let shown = 0;
  for (const [index, { id, agent, createdAt }] of candidates.entries()) {
    if (shown >= hitsPerPage || index === turnsPerPage) return { ...result, next: id + 1 };
    const all = findInSteps(await allSteps(db, id), q);
    const hits = all.slice(0, hitsPerTurn);
    if (hits.length > 0)
      result.turns.push({ id, agent, created_at: unixSeconds(createdAt), hits, more: all.length - hits.length });
    shown += hits.length;
  }
  return result;
}

/** One that has since left the team still has its turns. */
async function requireMember(db: Database, { id, number, team }: ObjectiveRow, member: string): Promise<void> {
  const withState = await db
    .select({ agent: memberStates.agent })
    .from(memberStates)
    .where(eq(memberStates.objectiveId, id));
  const members = new Set([...team.members, ...withState].map(({ agent }) => agent));
  if (members.has(member)) return;
  throw new RequestError(
    'not-found',
    say('search.noMember', { ref: objectiveRef(number), member, members: [...members].join(', ') }),
  );
}
