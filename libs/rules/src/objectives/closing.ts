import type { Closing, Refusal, Task } from '@lampson/contracts';
import { taskLabel } from '../board/board.ts';
import { byRule } from '../refusal.ts';

const MOST_LISTED = 30;

/** The result that the person reads, or why the objective cannot be `done` yet. */
export function closingResult({ status, result, abandon, unlanded }: Closing, tasks: Task[]): Refusal | string {
  const leftovers = [
    ...tasks.filter((task) => task.status !== 'done' && task.status !== 'review').map(taskLabel),
    ...unlanded.filter(({ tip }) => tip !== null).map(({ branch }) => `${branch} is not merged`),
    ...unlanded
      .filter(({ uncommitted }) => uncommitted.length > 0)
      .map(({ agent, uncommitted }) => `${agent} has uncommitted changes: ${uncommitted.join(', ')}`),
  ];
  const more = leftovers.length > MOST_LISTED ? [`and ${leftovers.length - MOST_LISTED} more`] : [];
  const list = [...leftovers.slice(0, MOST_LISTED), ...more].map((leftover) => `\n- ${leftover}`).join('');
  if (status === 'done' && list && !abandon) {
    return byRule(
      `An objective is not done while work is left:${list}\n`,
      'Finish, commit and merge it, or call objective done again with `abandon` saying what you leave behind.',
    );
  }
  return abandon || list ? `${result}\n\nLeft behind:${abandon ? ` ${abandon}` : ''}${list}` : result;
}
