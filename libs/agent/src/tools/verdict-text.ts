import type { Verdict } from '@lampson/contracts';

/** What the model reads when its request was denied or withdrawn. */
export function verdictText({ status, note }: Verdict): string {
  if (status !== 'denied') return `NOT RUN: your request was withdrawn, because ${note}. Go on from there.`;
  const next = 'Do not ask again for the same thing: change the work, or tell whoever needs to know.';
  return `DENIED by the person${note ? `: ${note}` : '.'}\nNothing was done. ${next}`;
}
