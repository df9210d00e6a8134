import type { Task } from '@lampson/contracts';

/** An objective's tasks by id. */
export type Board = ReadonlyMap<number, Task>;

export function boardOf(tasks: Task[]): Map<number, Task> {
  return new Map(tasks.map((task) => [task.id, task]));
}

export function unfinishedDependencies(task: Task, board: Board): Task[] {
  return task.depends.flatMap((id) => board.get(id) ?? []).filter((dependency) => dependency.status !== 'done');
}

export function dependantsOf(task: Task, board: Board): Task[] {
  return [...board.values()].filter((other) => other.depends.includes(task.id));
}

/** Whether its owner could work on it now. A task that cannot start is not work. */
export function isWork(task: Task, board: Board): boolean {
  return task.status === 'doing' || (task.status === 'todo' && unfinishedDependencies(task, board).length === 0);
}

/** The tasks that `finished`, now done on `board`, was the last to hold back. */
export function freedBy(finished: Task, board: Board): Task[] {
  return dependantsOf(finished, board).filter(
    (task) => (task.status === 'todo' || task.status === 'blocked') && unfinishedDependencies(task, board).length === 0,
  );
}

export function dependsOnItself(task: Task, board: Board): boolean {
  const reached = new Set(task.depends);
  for (const id of reached) {
    if (id === task.id) return true;
    for (const next of board.get(id)?.depends ?? []) reached.add(next);
  }
  return false;
}

/** `#3 Write the docs (todo, cmo)` */
export function taskLabel(task: Task): string {
  return `#${task.id} ${task.title} (${task.status}, ${task.owner || 'no owner'})`;
}
