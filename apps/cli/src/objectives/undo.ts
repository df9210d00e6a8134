import { objectiveRef } from '@lampson/contracts';
import { commandIn } from '../client/client-command.ts';
import type { ProjectApi } from '../client/project-api.ts';
import { describeChange, describeDiff } from '../inbox/item-view.ts';
import { confirmed } from '../terminal/confirm.ts';
import { stdout } from '../terminal/screen.ts';
import { counted, indented, inline } from '../terminal/text.ts';

export interface UndoFlags {
  yes?: boolean;
  diff?: boolean;
}

export async function undo(api: ProjectApi, id: number, { yes, diff }: UndoFlags): Promise<void> {
  const preview = await api.previewUndo(id);
  const [ref, branch] = [objectiveRef(id), inline(preview.branch)];
  stdout.print(`Undoing ${ref} reverts this on ${branch}:`, indented(describeChange(stdout, preview, 'merge')), '');
  if (diff) stdout.print(describeDiff(stdout, preview), '');
  if (!yes && !stdout.canAsk) {
    throw new Error(`Nothing has changed. To carry it out: ${commandIn(api.project, `objective undo ${id} --yes`)}`);
  }
  if (!yes && !(await confirmed(stdout, `Undo ${ref}?`, false))) return stdout.print('Nothing has changed.');
  await api.steer(id, 'undo');
  stdout.print(
    `${ref} is undone, in ${counted(preview.commits.length, 'new commit')} on ${branch}. Nothing was pushed.`,
  );
}
