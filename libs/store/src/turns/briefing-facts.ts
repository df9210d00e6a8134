import type { BriefingFacts } from '@lampson/contracts';
import { waits } from '@lampson/rules';
import { and, eq, ne, sql } from 'drizzle-orm';
import { loadTasks, taskOf } from '../board/move-task.ts';
import { only } from '../database.ts';
import { teamLog } from '../ledger/read-ledger.ts';
import { memoryShelf } from '../memory/memories.ts';
import type { PendingNews } from '../messages/take-news.ts';
import { openQuestions } from '../questions/questions.ts';
import { seats, turns } from '../schema/index.ts';
import type { TurnChange } from './turn-change.ts';

/** Gathers what a turn starts from, and marks its news and the ledger so far as seen. */
export async function takeBriefingFacts({ objective, row }: TurnChange, news: PendingNews): Promise<BriefingFacts> {
  const { tx, ref } = objective;
  const { text, spent, budgetTokens: budget, archived } = objective.row;
  const seat = and(eq(seats.objectiveId, row.objectiveId), eq(seats.agent, row.agent));
  const { note, lastCalls, seenEntry } = only(await tx.select().from(seats).where(seat));
  await tx.update(seats).set({ seenEntry: objective.project.project.lastEntry, touched: false }).where(seat);
  await news.take();
  const busy = await tx
    .select({ agent: turns.agent })
    .from(turns)
    .where(and(eq(turns.objectiveId, row.objectiveId), sql`status <> 'ended'`, ne(turns.agent, row.agent)))
    .orderBy(turns.id);
  const question = (await openQuestions(objective)).find(({ kind }) => waits(kind))?.text ?? '';
  return {
    objective: { ref, text, spent, budget, question, archived },
    news,
    changes: await teamLog(objective, row.agent, seenEntry),
    tasks: (await loadTasks(objective)).map(taskOf),
    nextTask: objective.project.project.lastTask + 1,
    memories: await memoryShelf(objective, row.agent).names(),
    busy: busy.map(({ agent }) => agent),
    note,
    lastCalls,
  };
}
