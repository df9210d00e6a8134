import type { Refusal } from '@lampson/contracts';

/** Both arguments are whole sentences. Models retry variants of a call unless they are told that it was not at fault. */
export function notRun(rule: string, instead: string): string {
  return `NOT RUN: a team rule stopped this, not a mistake in the call. ${rule} ${instead}`;
}

export function byRule(reason: string, instead: string): Refusal {
  return { refused: 'rule', reason, instead };
}

export function mistake(reason: string, instead: string): Refusal {
  return { refused: 'mistake', reason, instead };
}

export function refusalText({ refused, reason, instead }: Refusal): string {
  return refused === 'rule' ? notRun(reason, instead) : `ERROR: ${reason} ${instead}`;
}
