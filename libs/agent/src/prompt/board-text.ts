import { type CheckResult, type Entry, type Task } from '@lampson/contracts';
import { firstLines, hanging, oneLine } from '../text.ts';

export function taskLine({ id, title, status, owner, depends }: Task): string {
  const after = depends.length > 0 ? `, after ${depends.map((dependency) => `#${dependency}`).join(' ')}` : '';
  return `#${id} [${status}, ${owner || 'no owner'}${after}] ${oneLine(title, 200)}`;
}

export function taskWithNotes(task: Task, chars: number): string {
  if (!task.notes) return taskLine(task);
  const rest = task.notes.length > chars ? '… (board show gives the rest)' : '';
  return `${taskLine(task)}\n  ${hanging(task.notes.slice(0, chars))}${rest}`;
}

/** The tasks that concern `reader` come first and with their notes, which saves it a call. Done tasks come last. */
export function boardText(tasks: Task[], reader: string, chars: number): string {
  if (tasks.length === 0) return 'The board is empty.';
  const own = tasks.filter(({ owner, status }) => owner === reader && status !== 'done');
  const needed = new Set(own.flatMap(({ id, depends }) => [id, ...depends]));
  const concerns = ({ id, status }: Task): boolean => needed.has(id) || status === 'review' || status === 'blocked';
  const rank = (task: Task): number => (concerns(task) ? 0 : task.status === 'done' ? 2 : 1);
  const lines = tasks
    .toSorted((a, b) => rank(a) - rank(b))
    .map((task) => (concerns(task) ? taskWithNotes(task, chars / 3) : taskLine(task)));
  return firstLines(lines, chars, (left) => `… and ${left} more; board list with status or owner shows them.`).join(
    '\n',
  );
}

/** "" when there are none. */
export function checksLine(checks: CheckResult[]): string {
  const verdicts = checks.map(({ branch, passed }) => `${branch} ${passed ? 'passed' : 'failed'}`);
  return checks.length > 0 ? `Latest checks: ${verdicts.join(', ')}.` : '';
}

/** Failures come first, and each gets its share of the room. */
export function checksText(checks: CheckResult[], chars: number): string {
  const blocks = checks
    .toSorted((a, b) => Number(a.passed) - Number(b.passed))
    .map(({ branch, command, passed, output }) => {
      const ending = output.slice(-Math.ceil(chars / checks.length / (passed ? 4 : 1))).toWellFormed();
      return `${branch}: \`${oneLine(command, 200)}\` ${passed ? 'passed' : 'failed'}\n  ${hanging(ending)}`.trimEnd();
    });
  return blocks.join('\n') || 'No check has run. ship merge runs it, if the team has one.';
}

export function entryLine({ actor, kind, ref, text }: Entry): string {
  const what = kind === 'message' ? `wrote ${ref}` : kind.startsWith('task_') ? ref : kind.replaceAll('_', ' ');
  return oneLine(`${actor} ${what}${text ? `: ${text}` : ''}`, 160);
}
