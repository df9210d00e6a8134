import type { Reply, ToolCall } from '@lampson/contracts';
import { announcesStep } from '../answers/phrases.ts';
import { isRecord, parseJson } from '../text.ts';
import { readsOnly } from './argument-names.ts';
import { type CallSpan, findTextCalls } from './find-text-calls.ts';
import { toolNamed } from './tool-names.ts';

/** What a model puts around a call that it writes as text. */
const WRAPPING = /```[\w-]*|<\/?(?:[\w]+:)?(?:function_calls|tool_calls?|action)>/g;

/**
 * The reply with the calls that it plainly means to make. It is stored and sent back in that form, so the model sees
 * the right one in its history. `position` is the reply's place in the journal, and makes the ids unique.
 */
export function recoverCalls(reply: Reply, position: number, { isQuestion = false } = {}): Reply {
  if (reply.calls.length > 0) return { ...reply, calls: reply.calls.map(decodedTwice) };
  const spans = reply.cut ? [] : findTextCalls(reply.text);
  const calls = meantSpans(reply.text, spans, isQuestion)
    .flatMap((span) => span.calls ?? [])
    .map(({ name, args }, nth) => ({ id: idOf(position, nth), name, arguments: JSON.stringify(args) }));
  return calls.length > 0 ? { ...reply, text: prose(reply.text.slice(0, spans[0]?.start)), calls } : reply;
}

/**
 * An answer may quote a call, from a log or as an example. So calls are run only where they end the reply, or where
 * work was asked for and the reply has said that it is about to make them. Whatever follows the first words after them
 * is dropped, since it was written without their results.
 */
function meantSpans(text: string, spans: CallSpan[], isQuestion: boolean): CallSpan[] {
  const [first] = spans;
  const wordsAfter = spans.findIndex(({ end }, nth) => prose(text.slice(end, spans[nth + 1]?.start)) !== '');
  const leading = wordsAfter === -1 ? spans : spans.slice(0, wordsAfter + 1);
  if (!first || leading.some(({ calls }) => calls === null)) return [];
  const before = text.slice(0, first.start);
  const announced = announcesStep(prose(before), 'anywhere');
  if (announced && !isQuestion) return leading;
  const onlyReads = spans.every(({ calls }) => calls?.every(({ name }) => readsOnly(toolNamed(name))));
  const isQuoted = before.split('```').length % 2 === 0 || /[`>"'] *$/.test(before.replace(WRAPPING, ''));
  const isPlain = prose(before) === '' || (announced && onlyReads) || (first.tagged && !isQuoted);
  return wordsAfter === -1 && isPlain ? spans : [];
}

function prose(text: string): string {
  return text.replace(WRAPPING, '').trim();
}

/** Nine letters and digits, which is all that Mistral's chat templates take. */
function idOf(position: number, nth: number): string {
  return `t${position.toString(36).padStart(5, '0')}${nth.toString(36).padStart(3, '0')}`;
}

/** Some servers encode the arguments as a JSON string a second time. */
function decodedTwice(call: ToolCall): ToolCall {
  const { broken, ...whole } = call;
  const inner = broken === 'invalid' && parseJson(call.arguments);
  return typeof inner === 'string' && isRecord(parseJson(inner)) ? { ...whole, arguments: inner } : call;
}
