import { type Notification, objectiveRef, type Project } from '@lampson/contracts';

/** A lock screen shows less, and ntfy refuses more than 4,096 bytes. */
const MESSAGE_CHARS = 800;
const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 600_000;

export type Occasion = { text: string } & (
  | { event: 'approval' | 'question' | 'pause'; item: number; requester: string }
  | { event: 'done' | 'failed'; evidence: string }
);

export function describeOccasion(
  occasion: Occasion,
  project: Project,
  objective: { number: number; team: string },
): Omit<Notification, 'id' | 'at'> {
  const item = 'item' in occasion ? occasion.item : null;
  const page = `/w/${encodeURIComponent(project.slug)}/equipos/${objective.team}/objetivos/${objective.number}`;
  return {
    event: occasion.event,
    project: project.slug,
    objective: objective.number,
    item,
    title: `${objectiveRef(objective.number)} in ${project.name}${headlineOf(occasion)}`,
    message: messageOf(occasion),
    path: item === null ? page : `/inbox/${item}`,
  };
}

/** A long result is cut, and never the account that follows it. */
function messageOf(occasion: Occasion): string {
  const account = 'evidence' in occasion && occasion.evidence;
  const ending = account ? `\n\nLampson saw: ${excerpt(account.replaceAll('\n', ' '), MESSAGE_CHARS / 2)}` : '';
  return excerpt(occasion.text, MESSAGE_CHARS - ending.length) + ending;
}

function headlineOf(occasion: Occasion): string {
  switch (occasion.event) {
    case 'approval':
      return `: ${occasion.requester} asks for your approval`;
    case 'question':
      return ' waits for your answer';
    case 'pause':
      return ' is paused';
    case 'done':
      return ' is done';
    case 'failed':
      return ' has failed';
  }
}

export function excerpt(text: string, chars: number): string {
  return (text.length > chars ? `${text.slice(0, chars - 1)}…` : text).toWellFormed();
}

/** The wait after so many failed attempts. A receiver's `Retry-After` can lengthen it. */
export function redeliveryMs(attempts: number, retryAfterMs = 0): number {
  return Math.min(Math.max(FIRST_RETRY_MS * 2 ** (attempts - 1), retryAfterMs), LONGEST_RETRY_MS);
}
