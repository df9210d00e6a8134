import type { Task, Wake } from '@lampson/contracts';
import { type Board, dependantsOf, freedBy, isWork } from '../board/board.ts';
import type { OrgChart } from '../team/org-chart.ts';

export interface TaskEvent {
  before: Task | undefined;
  after: Task;
  /** With `after` on it. */
  board: Board;
  chart: OrgChart;
  actor: string;
  /** The branch that the task's commits have yet to land on, when it has any. */
  landsOn?: string;
}

/** Who a change to one task wakes. Wakes come from ids, never from text, and never reach the actor. */
export function taskWakes(event: TaskEvent): Wake[] {
  const entered = event.after.status !== event.before?.status;
  return [...ownerWakes(event), ...(entered ? statusWakes(event) : [])].filter(
    ({ agent }) => agent !== event.actor && event.chart.has(agent),
  );
}

function ownerWakes({ before, after, board, actor }: TaskEvent): Wake[] {
  const { id, owner: agent } = after;
  const sameOwner = before?.owner === agent;
  if (sameOwner && before.status === 'review' && after.status !== 'review' && after.status !== 'done') {
    return [{ agent, task: id, reason: 'sent_back', text: `${actor} sent your task #${id} back from review.` }];
  }
  if (!isWork(after, board) || (sameOwner && isWork(before, board))) return [];
  const text = sameOwner ? `Your task #${id} can start.` : `${actor} assigned you task #${id}, and it can start.`;
  return [{ agent, task: id, reason: 'task_ready', text }];
}

function statusWakes(event: TaskEvent): Wake[] {
  const { after, board, chart } = event;
  const { id, status } = after;
  const advanced: Wake = { agent: chart.lead, reason: 'advanced', text: `Task #${id} is ${status}.` };
  switch (status) {
    case 'review':
      return reviewersOf(after, board, chart).map((agent) => ({
        agent,
        task: id,
        reason: 'review',
        text: reviewText(agent, event),
      }));
    case 'done':
      return [
        ...freedBy(after, board).map((task): Wake => ({
          agent: task.owner,
          task: task.id,
          reason: 'task_ready',
          text: `#${id} is done, so your task #${task.id} can start.`,
        })),
        advanced,
      ];
    case 'blocked':
      return [advanced];
    case 'todo':
    case 'doing':
      return [];
  }
}

function reviewersOf(task: Task, board: Board, chart: OrgChart): string[] {
  const waiting = dependantsOf(task, board)
    .map(({ owner }) => owner)
    .filter((owner) => owner !== task.owner && chart.has(owner));
  const boss = chart.bossOf(task.owner);
  return waiting.length > 0 || boss === null ? [...new Set(waiting)] : [boss];
}

/** The work is not in the reviewer's own copy, and a boss that marks it done would leave it unmerged. */
function reviewText(reviewer: string, { after: { id, owner }, chart, landsOn }: TaskEvent): string {
  const see = landsOn ? ` See it with \`git diff ${landsOn}...team/${chart.team.id}/${owner}\`.` : '';
  const accept = landsOn && chart.mayShip(reviewer) ? 'merge it with ship' : 'set it to done';
  return `Task #${id} by ${owner} is in review, and you review it.${see} Then ${accept}, or set it back to todo with notes.`;
}
