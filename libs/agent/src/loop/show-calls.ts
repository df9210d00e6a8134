import { textOf } from '@lampson/contracts';
import type { TurnContext } from '../turn.ts';
import { pendingCalls } from './conversation.ts';

/** Shows that the next pending call starts. The function that it gives shows the results that have come since. */
export function showCall({ journal, show }: TurnContext): () => void {
  const pending = pendingCalls(journal.steps);
  const step = journal.positionOf(journal.steps.findLast(({ kind }) => kind === 'reply'));
  const before = journal.steps.length;
  const tell = (nth: number, state: 'started' | 'finished', text?: string): void => {
    const { call, position } = pending[nth] ?? {};
    if (!call || position === undefined) return;
    show({ type: 'step', step, call: position, tool: call.name, state, text: text ?? call.arguments });
  };
  tell(0, 'started');
  return () =>
    journal.steps
      .slice(before)
      .filter((it) => it.kind === 'result')
      .forEach(({ result }, nth) => tell(nth, 'finished', textOf(result)));
}
