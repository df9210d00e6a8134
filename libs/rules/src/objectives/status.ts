import type { ObjectiveStatus, QuestionKind } from '@lampson/contracts';

/** Turns in a row, team-wide, that may pass with no progress before the objective pauses. */
export const TURNS_WITHOUT_PROGRESS = 12;
/** How often a turn that hit a limit goes on by itself before the boss is told. */
export const CONTINUATIONS = 3;

const STATUS_WHILE_OPEN: Record<QuestionKind, ObjectiveStatus> = {
  question: 'waiting',
  approval: 'waiting',
  stalled: 'waiting',
  pause: 'paused',
  budget: 'paused',
  provider: 'paused',
  setup: 'paused',
  check: 'paused',
  no_progress: 'paused',
  daily_budget: 'active',
  copy: 'active',
  ship: 'active',
};

export function pauses(kind: QuestionKind): boolean {
  return STATUS_WHILE_OPEN[kind] === 'paused';
}

export function waits(kind: QuestionKind): boolean {
  return STATUS_WHILE_OPEN[kind] === 'waiting';
}

/** Of an objective's open questions, the one that holds back the most. */
export function mostPressing<Question extends { kind: QuestionKind }>(open: Question[]): Question | undefined {
  return open.find(({ kind }) => pauses(kind)) ?? open.find(({ kind }) => waits(kind)) ?? open[0];
}

/** The status of an objective that has started and is not closed. */
export function statusWith(open: { kind: QuestionKind }[]): ObjectiveStatus {
  const question = mostPressing(open);
  return question ? STATUS_WHILE_OPEN[question.kind] : 'active';
}
