import type { Task, TaskChange, TaskStatus } from '@lampson/contracts';
import type { ReactNode } from 'react';
import { inProject, request } from '../api/request.ts';
import { Dialog, FormDialog } from '../controls/dialog.tsx';
import { Select, TextArea, TextField } from '../controls/fields.tsx';
import type { Typed } from '../controls/form.tsx';
import { useStatusWords, useTerms } from '../language/terms.ts';
import { isOpen, type Subject } from '../objective/subject.ts';
import { useWords } from './words.ts';

export const STATUSES: TaskStatus[] = ['todo', 'doing', 'review', 'blocked', 'done'];

const BLANK: Required<TaskChange> = { title: '', notes: '', owner: '', status: 'todo', depends: [] };

export function TaskDialog({
  place,
  objective,
  task,
  onClose,
}: Subject & { task?: Task; onClose: () => void }): ReactNode {
  const t = useWords();
  const term = useTerms();
  const nameOf = useStatusWords();
  const before = task ?? BLANK;
  const save = async (typed: Typed): Promise<void> => {
    const change = changeOf(before, typed);
    if (!task) await request('POST', inProject(place.project, 'tasks'), { ...change, objective: objective.id });
    else if (Object.keys(change).length > 0) await request('PATCH', inProject(place.project, 'tasks', task.id), change);
  };
  const title = task ? t('task', { id: String(task.id) }) : t('add');
  if (!isOpen(objective)) {
    return (
      <Dialog title={title} onClose={onClose}>
        <h3>{before.title}</h3>
        <p className="prose">{before.notes}</p>
      </Dialog>
    );
  }
  return (
    <FormDialog title={title} action={term('save')} onSubmit={save} onClose={onClose}>
      <TextField data-first required name="title" label={t('title')} defaultValue={before.title} />
      <div className="pair">
        <Select name="status" label={t('status')} defaultValue={before.status}>
          {STATUSES.map((status) => (
            <option key={status} value={status}>
              {nameOf(status)}
            </option>
          ))}
        </Select>
        <Select name="owner" label={t('owner')} defaultValue={before.owner}>
          <option value="">{term('nobody')}</option>
          {objective.seats.map(({ agent }) => (
            <option key={agent}>{agent}</option>
          ))}
        </Select>
      </div>
      <TextField
        name="depends"
        label={t('depends')}
        hint={t('dependsHint')}
        pattern={String.raw`[\d\s,#]*`}
        defaultValue={before.depends.join(', ')}
      />
      <TextArea name="notes" rows={5} label={t('notes')} defaultValue={before.notes} />
    </FormDialog>
  );
}

/** Only what the person changed, so that saving does not undo what a member did while the dialog was open. */
function changeOf(before: Required<TaskChange>, typed: Typed): TaskChange {
  const depends = typed('depends').match(/\d+/g)?.map(Number) ?? [];
  const fields = ['title', 'notes', 'owner', 'status'] as const;
  return {
    ...Object.fromEntries(
      fields.flatMap((field) => (typed(field) === before[field].trim() ? [] : [[field, typed(field)]])),
    ),
    ...(depends.join() !== before.depends.join() && { depends }),
  };
}
