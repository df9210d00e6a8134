import type { BriefingFacts } from '@lampson/contracts';
import { waits } from '@lampson/rules';
import { taskOf } from '../board/move-task.ts';
import { loadMemberState, updateMemberState } from '../changes/member-state.ts';
import { liveTurns, type TurnChange } from '../changes/turn-change.ts';
import { loadChecks } from '../checks/checks.ts';
import { teamLog } from '../ledger/read-ledger.ts';
import { memoriesOf } from '../memory/memories.ts';
import type { PendingNews } from '../messages/take-news.ts';
import { openQuestions } from '../questions/questions.ts';

/** Gathers what a turn starts from, and marks its news and the ledger so far as seen. */
export async function takeBriefingFacts(turn: TurnChange, news: PendingNews): Promise<BriefingFacts> {
  const { objective, row } = turn;
  const { text, spent, budgetTokens: budget, archived } = objective.row;
  const { note, lastCalls, seenEntry } = await loadMemberState(turn);
  await updateMemberState(turn, { seenEntry: objective.project.project.lastEntry, touched: false });
  await news.take();
  const [live, questions, changes, tasks, checks, memories] = await Promise.all([
    liveTurns(objective),
    openQuestions(objective),
    teamLog(objective, row.agent, seenEntry),
    objective.tasks(),
    loadChecks(objective),
    memoriesOf(objective, row.agent).names(),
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
