import type { BriefingFacts } from '@lampson/contracts';
import { waits } from '@lampson/rules';
import { taskOf } from '../board/move-task.ts';
import { loadChecks } from '../checks/checks.ts';
import { teamLog } from '../ledger/read-ledger.ts';
import { memoryShelf } from '../memory/memories.ts';
import type { PendingNews } from '../messages/take-news.ts';
import { openQuestions } from '../questions/questions.ts';
import { liveTurns } from './live-turns.ts';
import { loadSeat, updateSeat } from './seat.ts';
import type { TurnChange } from './turn-change.ts';

/** Gathers what a turn starts from, and marks its news and the ledger so far as seen. */
export async function takeBriefingFacts(turn: TurnChange, news: PendingNews): Promise<BriefingFacts> {
  const { objective, row } = turn;
  const { text, spent, budgetTokens: budget, archived } = objective.row;
  const { note, lastCalls, seenEntry } = await loadSeat(turn);
  updateSeat(turn, { seenEntry: objective.project.project.lastEntry, touched: false });
  news.take();
  const [live, questions, changes, tasks, checks, memories] = await Promise.all([
    liveTurns(objective),
    openQuestions(objective),
    teamLog(objective, row.agent, seenEntry),
    objective.tasks(),
    loadChecks(objective),
    memoryShelf(objective, row.agent).names(),
  ]);
  const question = questions.find(({ kind }) => waits(kind))?.text ?? '';
  return {
    objective: { ref: objective.ref, text, spent, budget, question, archived },
    news,
    firstTurn: seenEntry === 0,
    changes,
    tasks: tasks.map(taskOf),
    nextTask: objective.project.project.lastTask + 1,
    checks,
    memories,
    busy: live.map(({ agent }) => agent).filter((agent) => agent !== row.agent),
    note,
    lastCalls,
  };
}
