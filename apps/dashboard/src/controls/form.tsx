import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Problem } from './states.tsx';

/** Gives what was typed in the field of that name, or the value of the button of that name that was pressed. */
export type Typed = (name: string) => string;

interface FormProps {
  onSubmit: (typed: Typed) => Promise<unknown>;
  /** Whether a success empties the fields. A failure never does. */
  resets?: boolean;
  actions: ReactNode;
  children?: ReactNode;
}

export function Form({ onSubmit, resets, actions, children }: FormProps): ReactNode {
  const submission = useMutation({ mutationFn: onSubmit });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (submission.isPending) return;
        const form = event.currentTarget;
        const data = new FormData(form, event.nativeEvent.submitter);
        const typed: Typed = (name) => ((data.get(name) as string | null) ?? '').trim();
        submission.mutate(typed, { onSuccess: () => resets && form.reset() });
      }}
    >
      {children}
      <Problem error={submission.error} />
      <fieldset className="row wrap end" disabled={submission.isPending}>
        {actions}
      </fieldset>
    </form>
  );
}
