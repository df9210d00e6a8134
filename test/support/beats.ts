import { type Answer, call } from '@lampson/scripted-model';

export const bash = (command: string) => call('bash', { command });
export const send = (recipient: string, message: string, quiet?: boolean) =>
  call('send', { recipient, message, quiet });
export const add = (title: string, fields = {}) => call('board', { action: 'add', title, ...fields });
export const claim = (id: number) => call('board', { action: 'claim', id });
export const update = (id: number, fields: object) => call('board', { action: 'update', id, ...fields });
export const merge = (agent: string) => call('ship', { action: 'merge', branch: `team/crew/${agent}` });
export const done = (message = 'Done.', abandon?: string) => call('objective', { action: 'done', message, abandon });

/** The lead asks the person something. While that is open, a team with nothing to do rests and does not stall. */
export const rest = call('objective', { action: 'ask', message: 'Is there anything else?' });

export const commit = (file: string, content = 'hello') =>
  bash(`echo '${content}' > ${file} && git add -f ${file} && git commit -qm 'Add ${file}'`);

/** A model call that stays in flight until the scenario opens the gate. */
export function gate() {
  const { promise, resolve: open } = Promise.withResolvers<void>();
  return { open, hold: (answer: Answer) => () => promise.then(() => answer) };
}
