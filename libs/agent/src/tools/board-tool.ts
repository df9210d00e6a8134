import {
  type MemberActions,
  failed,
  ok,
  type Task,
  type TaskMove,
  type ToolArguments,
  type ToolResult,
  type UnlandedWork,
} from '@lampson/contracts';
import { agentIdOf, refusalResult } from '@lampson/rules';
import { boardText, checksLine, checksText, entryLine, taskLine, taskWithNotes } from '../prompt/board-text.ts';
import { lastLines } from '../text.ts';

export interface BoardUse {
  actions: MemberActions;
  agent: string;
  unlanded: UnlandedWork[];
  chars: number;
}

export async function useBoard({ action, id, ...change }: ToolArguments<'board'>, use: BoardUse): Promise<ToolResult> {
  const { actions, agent, chars } = use;
  if (action === 'add') return move({ action, change }, use);
  if (action === 'checks') return ok(checksText(await actions.checks(), chars));
  if (action === 'log') {
    const lines = (await actions.log()).map(entryLine);
    return ok(lastLines(lines, chars, () => '…').join('\n') || 'Nothing has happened yet.');
  }
  if (action === 'list') {
    const all = await actions.tasks();
    const matching = all.filter(
      ({ owner, status }) => (change.status ?? status) === status && agentIdOf(change.owner || owner) === owner,
    );
    const tasks = matching.length === 0 && all.length > 0 ? 'No task matches.' : boardText(matching, agent, chars);
    return ok(`${tasks}\n${checksLine(await actions.checks())}`.trimEnd());
  }
  if (id === undefined) return failed(`board ${action} needs \`id\`, the task's number. Send it again with one.`);
  if (action !== 'show') return move({ action, id, change }, use);
  const task = (await actions.tasks()).find((candidate) => candidate.id === id);
  return task
    ? ok(taskWithNotes(task, Infinity))
    : failed(`there is no task #${id} in this objective. List the board.`);
}

async function move(request: TaskMove, { actions, agent, unlanded, chars }: BoardUse): Promise<ToolResult> {
  const moved = await actions.moveTask(request, unlanded);
  if ('refused' in moved) return refusalResult(moved);
  const { task, assigned, woken, freed } = moved;
  const loose = task.status === 'review' ? unlanded.find((work) => work.agent === task.owner)?.uncommitted : undefined;
  const unmerged = task.status === 'done' ? unlanded.find((work) => work.agent === task.owner && work.tip) : undefined;
  const lines = [
    request.action === 'claim' && assigned ? taskWithNotes(task, chars) : taskLine(task),
    woken.length > 0 && `Woke ${woken.join(', ')}.`,
    freedText(freed, agent),
    loose?.length && `Not committed, so not in the review: ${loose.join(', ')}.`,
    unmerged && `${unmerged.branch} is not merged yet.`,
  ];
  return ok(lines.filter(Boolean).join('\n'));
}

/** A member's own action never wakes it, so it is told here of its tasks that can now start. */
export function freedText(freed: Task[], agent: string): string {
  const own = freed.filter(({ owner }) => owner === agent);
  return own.map((task) => `You can start now: ${taskLine(task)}`).join('\n');
}
