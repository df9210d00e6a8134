import type { Desk, Task, TaskMove, ToolArguments, UnlandedWork } from '@lampson/contracts';
import { agentIdOf, refusalText } from '@lampson/rules';
import { boardText, checksLine, checksText, entryLine, taskLine, taskWithNotes } from '../prompt/board-text.ts';
import { lastLines } from '../text.ts';

export interface BoardUse {
  desk: Desk;
  agent: string;
  unlanded: UnlandedWork[];
  chars: number;
}

export async function useBoard({ action, id, ...change }: ToolArguments<'board'>, use: BoardUse): Promise<string> {
  const { desk, agent, chars } = use;
  if (action === 'add') return move({ action, change }, use);
  if (action === 'checks') return checksText(await desk.checks(), chars);
  if (action === 'log') {
    const lines = (await desk.log()).map(entryLine);
    return lastLines(lines, chars, () => '…').join('\n') || 'Nothing has happened yet.';
  }
  if (action === 'list') {
    const all = await desk.tasks();
    const matching = all.filter(
      ({ owner, status }) => (change.status ?? status) === status && agentIdOf(change.owner || owner) === owner,
    );
    const tasks = matching.length === 0 && all.length > 0 ? 'No task matches.' : boardText(matching, agent, chars);
    return `${tasks}\n${checksLine(await desk.checks())}`.trimEnd();
  }
  if (id === undefined) return `ERROR: board ${action} needs \`id\`, the task's number. Send it again with one.`;
  if (action !== 'show') return move({ action, id, change }, use);
  const task = (await desk.tasks()).find((candidate) => candidate.id === id);
  return task ? taskWithNotes(task, Infinity) : `ERROR: there is no task #${id} in this objective. List the board.`;
}

async function move(request: TaskMove, { desk, agent, unlanded, chars }: BoardUse): Promise<string> {
  const moved = await desk.moveTask(request, unlanded);
  if ('refused' in moved) return refusalText(moved);
  const { task, assigned, woken, freed } = moved;
  const loose = task.status === 'review' ? unlanded.find((work) => work.agent === task.owner)?.uncommitted : undefined;
  const unmerged = task.status === 'done' ? unlanded.find((work) => work.agent === task.owner && work.tip) : undefined;
  return [
    request.action === 'claim' && assigned ? taskWithNotes(task, chars) : taskLine(task),
    woken.length > 0 && `Woke ${woken.join(', ')}.`,
    freedText(freed, agent),
    loose?.length && `Not committed, so not in the review: ${loose.join(', ')}.`,
    unmerged && `${unmerged.branch} is not merged yet.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** A member's own action never wakes it, so it is told here of its tasks that can now start. */
export function freedText(freed: Task[], agent: string): string {
  const own = freed.filter(({ owner }) => owner === agent);
  return own.map((task) => `You can start now: ${taskLine(task)}`).join('\n');
}
