import type { TaskChange } from '@lampson/contracts';
import type { BoardMove } from './steps.ts';
import { pickRecent, type World } from './world.ts';

/** What a member or the person sends for a move: with no `id`, a new task. Null when it needs a task and there is none. */
export function taskChangeOf(world: World, move: BoardMove & { n: number }): ({ id?: number } & TaskChange) | null {
  const ids = world.objective?.tasks.map(({ id }) => id) ?? [];
  const depends = (after?: number) => (after === undefined || ids.length === 0 ? [] : [pickRecent(ids, after)!]);
  if (move.do === 'add task') return { title: `Task ${move.n}`, owner: move.owner, depends: depends(move.after) };
  const id = pickRecent(ids, move.task);
  if (id === undefined) return null;
  switch (move.do) {
    case 'assign':
      return { id, owner: move.owner, ...(move.clearsDependencies && { depends: [] }) };
    case 'move task':
      return { id, status: move.status };
    case 'set dependency':
      return { id, depends: depends(move.after) };
  }
}
