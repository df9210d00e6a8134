import { isDeepStrictEqual } from 'node:util';
import type { Flaw, Step } from '@lampson/contracts';
import { readsOnly } from '../calls/argument-names.ts';
import {
  type CallSpan,
  findTextCalls,
  hasCallMarker,
  invalidJsonIn,
  resemblesCall,
  type WrittenCall,
} from '../calls/find-text-calls.ts';
import { toolNamed } from '../calls/tool-names.ts';
import { type Exchange, exchangesByReply } from '../loop/conversation.ts';
import { parseJson } from '../text.ts';
import { announcesStep, claimsChange, claimsWork, codeIn } from './phrases.ts';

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
  const warned = (about: Flaw): boolean => steps.some((step) => step.kind === 'notice' && step.about === about);
  if (hasTextCall(text, unmade(findTextCalls(text), exchanges), context, expectsChange, warned('text-call')))
    return 'text-call';
  const reach = context.wordsSuffice ? 'answer' : isNote ? 'last' : expectsChange ? 'anywhere' : 'result';
  if (announcesStep(text, handedOver ? 'now' : reach)) return 'announced';
  const wasSeen = (code: string): boolean => exchanges.some(({ result }) => result.includes(code));
  if (expectsChange && !codeIn(text).every(wasSeen)) return 'shown-as-text';

  // This one is only likely to be false, so the model's second word stands, with Lampson's account beside it.
  if (isNote || context.wordsSuffice || warned('claimed')) return null;
  const onlyRead =
    expectsChange && exchanges.length > 0 && exchanges.every(({ call }) => readsOnly(toolNamed(call.name)));
  return (context.called ? onlyRead && claimsChange(text) : claimsWork(text)) ? 'claimed' : null;
}

/** A report may repeat the calls that it has made. */
function unmade(spans: CallSpan[], exchanges: Exchange[]): CallSpan[] {
  const wasMade = ({ name, args }: WrittenCall): boolean =>
    exchanges.some(
      ({ call, kind }) => kind === 'ok' && call.name === name && isDeepStrictEqual(parseJson(call.arguments), args),
    );
  return spans.filter(({ calls }) => !calls?.every(wasMade));
}

/** An answer to a question may quote a call. One that ends in a call, before any was made, is doubted once. */
function hasTextCall(
  text: string,
  spans: CallSpan[],
  { wordsSuffice, called }: AnswerContext,
  expectsChange: boolean,
  warned: boolean,
): boolean {
  if (!wordsSuffice) return spans.length > 0 || hasCallMarker(text) || (expectsChange && resemblesCall(text));
  const last = spans.at(-1);
  const endsInCall = last !== undefined && !/\p{L}/u.test(text.slice(last.end));
  return (
    spans.some(({ tagged, calls }) => tagged && !calls) || (!warned && (hasCallMarker(text) || (endsInCall && !called)))
  );
}

/** What the model is told. `closes`: it may close the objective with a tool, if its reply was an answer after all. */
export function flawText(flaw: Flaw, reply: string, closes: boolean): string {
  const otherwise = closes ? ' If that text is itself what was asked for, give it with objective done.' : '';
  switch (flaw) {
    case 'empty':
      // Ollama drops a call to a tool that it was not given, and sends an empty reply in its place.
      return 'Your reply was empty, as it is when you call a tool that you do not have. Call one of yours for the next step (bash runs any command) or, if the work is finished, say what you did.';
    case 'text-call': {
      const fault = invalidJsonIn(reply);
      return fault === null
        ? 'Nothing ran: your reply has a tool call written as text. Make it as a real tool call, with nothing after it.'
        : `Nothing ran: your call is not valid JSON, at: …${fault}\nEach argument is a name and one value. A string has one pair of quotes, and \\" for a quote inside it. Call the tool again, with simpler values.`;
    }
    case 'announced':
      return `Nothing ran: you said what you would do, but called no tool. Call the tool now.${otherwise}`;
    case 'shown-as-text':
      return `No file has changed: text in a reply changes nothing. Make the change now, by calling write, edit or bash.${otherwise}`;
    case 'claimed':
      return 'Nothing was changed or run: you have called no tool that does that. Do the work now by calling tools, or say plainly that it was not done.';
  }
}
