import type { Flaw, Step } from '@lampson/contracts';
import { findTextCalls } from '../calls/find-text-calls.ts';
import { toolNamed } from '../calls/tool-names.ts';
import { exchangesByReply } from '../loop/conversation.ts';
import { announcesStep, claimsWork, codeIn } from './phrases.ts';

export interface AnswerContext {
  /** A `result` is read by the person or a parent agent. A `note` is a team member's own. */
  as: 'result' | 'note';
  /** An answer in words is all that is wanted, or all that this agent can give. */
  wordsSuffice: boolean;
  /** A file has changed, or a tool was called, in this turn or before. */
  changed: boolean;
  called: boolean;
}

const HAND_OVER = new Set(['board', 'send', 'objective', 'ship']);

/** Why a reply with no call is not an answer, or null when it is one. */
export function flawOf(text: string, steps: readonly Step[], context: AnswerContext): Flaw | null {
  const exchanges = exchangesByReply(steps).flat();
  const isNote = context.as === 'note';
  if (text.trim() === '') return isNote && exchanges.length > 0 ? null : 'empty';

  const handedOver = isNote && exchanges.some(({ call }) => HAND_OVER.has(toolNamed(call.name) ?? ''));
  const expectsChange = !context.wordsSuffice && !context.changed && !handedOver;
  const spans = findTextCalls(text);
  if (spans.some(({ tagged, calls }) => !context.wordsSuffice || (tagged && !calls))) return 'text-call';
  if (announcesStep(text, handedOver ? 'now' : expectsChange && !isNote ? 'anywhere' : 'last')) return 'announced';
  const wasSeen = (code: string): boolean => exchanges.some(({ result }) => result.includes(code));
  if (expectsChange && !codeIn(text).every(wasSeen)) return 'shown-as-text';

  // This one is only likely to be false, so the model's second word stands, with Lampson's account beside it.
  const warned = steps.some((step) => step.kind === 'notice' && step.about === 'claimed');
  return !isNote && !context.called && !context.wordsSuffice && !warned && claimsWork(text) ? 'claimed' : null;
}

/** What the model is told. `closes`: it may close the objective with a tool, if its reply was an answer after all. */
export function flawText(flaw: Flaw, closes: boolean): string {
  const otherwise = closes ? ' If that text is itself what was asked for, give it with objective done.' : '';
  switch (flaw) {
    case 'empty':
      // Ollama drops a call to a tool that it was not given, and sends an empty reply in its place.
      return 'Your reply was empty, as it is when you call a tool that you do not have. Call one of yours for the next step (bash runs any command) or, if the work is finished, say what you did.';
    case 'text-call':
      return 'Nothing ran: your reply has a tool call written as text. Make it as a real tool call, with valid JSON arguments and nothing after it.';
    case 'announced':
      return 'Nothing ran: you said what you would do, but called no tool. Call the tool now.';
    case 'shown-as-text':
      return `No file has changed: text in a reply changes nothing. Make the change now, by calling write, edit or bash.${otherwise}`;
    case 'claimed':
      return 'You have called no tool, so nothing was changed or run. Do the work now by calling tools, or say plainly that it was not done.';
  }
}
