import type { Trouble } from '@lampson/contracts';

export type MemberTrouble = Trouble & { agent: string };

const MOST_LISTED = 5;

/** Each completes a sentence about the member. */
export const TROUBLES: Record<Trouble['kind'], string> = {
  empty: 'gave empty replies',
  'text-call': 'wrote its tool calls as text that could not be run',
  announced: 'announced a step and called no tool for it',
  'shown-as-text': 'showed the change as text and changed no file',
  claimed: 'said that it had done the work, and called no tool for it',
  'no-call': 'answered without calling any tool',
  'failing-calls': 'made only calls that failed',
  repeating: 'kept making the same call with the same result',
  unfinished: 'answered while its work could not land',
};

const FIXES: Partial<Record<Trouble['kind'], string>> = {
  empty: 'The model or its server may be at fault: `lampson doctor` tries a tool call.',
  'text-call': "The server may lack a parser for this model's tool calls: `lampson doctor` tries one.",
};

/** What the lead is told of its team's last turns. The members' notes are private, so none is quoted. */
export function troubleSentences(troubles: MemberTrouble[]): string[] {
  return troubles.slice(0, MOST_LISTED).map(({ agent, kind }) => `In its last turn, ${agent} ${TROUBLES[kind]}.`);
}

/** What the person is told. */
export function troubleLines(troubles: MemberTrouble[]): string[] {
  const listed = troubles.slice(0, MOST_LISTED);
  const quotes = listed.map(({ said }) => (said ? ` It ended with: ${JSON.stringify(said)}` : ''));
  const fixes = listed.map(({ kind }) => FIXES[kind] ?? 'If that goes on, give it a stronger model.');
  return [...troubleSentences(listed).map((sentence, nth) => sentence + quotes[nth]), ...new Set(fixes)];
}
