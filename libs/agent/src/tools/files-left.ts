import type { Closing, UnlandedWork } from '@lampson/contracts';
import type { TurnContext } from '../turn.ts';

export type FilesLeft = Pick<Closing, 'unlanded' | 'changedFiles'>;

export async function unlandedWork({ guard, caller, layout, journal }: TurnContext): Promise<UnlandedWork[]> {
  if (layout === 'plain' || journal.state.closed) return [];
  const { project, objective, team } = caller;
  return (await guard.unlanded({ project, objective, team })).work;
}

/** What a close has to know of the files: with git what has not landed, and without it what has changed. */
export async function filesLeft(turn: TurnContext): Promise<FilesLeft> {
  const { guard, caller, layout, journal } = turn;
  if (layout !== 'plain' || journal.state.closed) return { unlanded: await unlandedWork(turn) };
  return { unlanded: [], changedFiles: (await guard.changedFiles({ caller })).files };
}

/** In a shared folder the changes are not one member's, and a folder that could not be compared may have some. */
export function hasChanges({ unlanded, changedFiles = [] }: FilesLeft, member: string): boolean {
  return changedFiles?.length !== 0 || unlanded.some(({ agent, branch }) => agent === member || branch === '');
}
