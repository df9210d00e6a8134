import type { Reply, Step } from '@lampson/contracts';
import { NOT_RUN_HERE, redact } from '@lampson/rules';
import { exchangeLine } from '../loop/compaction.ts';
import { exchangesByReply } from '../loop/conversation.ts';
import { clip, isRecord, lastLines, oneLine } from '../text.ts';
import type { Entry, Wire } from './wire/wire.ts';

const QUOTED_CHARS = { each: 2_000, all: 20_000 };
/** For the type of an image in each API, that of a text. */
const TEXT_TYPES = new Map<unknown, string>([
  ['image', 'text'],
  ['image_url', 'text'],
  ['input_image', 'input_text'],
]);
const NOT_SHOWN = '[The image is not shown: your model does not see images, or its `images` setting is off.]';

/**
 * The agent's conversation with what only the journal has: the results of team calls, mail and notices. The agent never
 * learns of them, so they are put into every request, each time in the same place, and the provider's cache holds.
 */
export function completed(entries: Entry[], steps: readonly Step[], wire: Wire, secrets: readonly string[]): Entry[] {
  const whole = withResults(entries, steps);
  return withAdded(withNews(whole, steps, wire), quotedResults(whole, steps, wire)).map((entry) =>
    entry.written ? entry : { ...entry, wire: redacted(entry.wire, secrets) },
  );
}

/** An agent also quotes files and output outside its results: in reminders, and when it asks for a summary. */
function redacted<Value>(value: Value, secrets: readonly string[]): Value {
  if (typeof value === 'string') return redact(value, secrets) as Value;
  if (Array.isArray(value)) return value.map((each: unknown) => redacted(each, secrets)) as Value;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, redacted(each, secrets)])) as Value;
}

/** An image stays in the agent's session, so a provider that refuses it would refuse every later request too. */
export function withoutImages(entry: Entry): Entry {
  if (!entry.images?.length) return entry;
  const asText = (_name: string, part: unknown): unknown => {
    const type = isRecord(part) && TEXT_TYPES.get(part.type);
    return type ? { type, text: NOT_SHOWN } : part;
  };
  return { ...entry, images: [], wire: JSON.parse(JSON.stringify(entry.wire, asText)) as object };
}

function withResults(entries: Entry[], steps: readonly Step[]): Entry[] {
  // Some servers give every reply the same ids, and a compaction drops the oldest. So they are paired from the end.
  const byId = Map.groupBy(exchangesByReply(steps).flat(), ({ call }) => call.id);
  const changed = (entry: Entry): Entry => {
    const texts = (entry.results ?? []).map(({ callId }) => {
      const stored = byId.get(callId)?.pop();
      return stored?.call.byAgent ? undefined : stored?.result;
    });
    return texts.some((text) => text !== undefined) ? (entry.withResults?.(texts) ?? entry) : entry;
  };
  return entries.toReversed().map(changed).toReversed();
}

/** To have it summarized, opencode sends the conversation as one text, in which no result can be replaced. */
function quotedResults(entries: Entry[], steps: readonly Step[], wire: Wire): Entry[] {
  const quotes = ({ wire: sent, written, results = [] }: Entry): boolean =>
    !written && results.length === 0 && JSON.stringify(sent).includes(NOT_RUN_HERE);
  if (!entries.some(quotes)) return [];
  const lines = exchangesByReply(steps)
    .flat()
    .filter(({ call }) => !call.byAgent)
    .map(({ call, result }) => `- ${call.name} ${oneLine(call.arguments, 200)} → ${clip(result, QUOTED_CHARS.each)}`);
  const latest = lastLines(lines, QUOTED_CHARS.all, (left) => `(${left} earlier calls)`);
  return [wire.userEntry(['The team calls above had these results:', ...latest].join('\n'))];
}

/** News goes before the reply that read it. If the agent has compacted that reply away, it goes before a later one. */
function withNews(entries: Entry[], steps: readonly Step[], wire: Wire): Entry[] {
  const all: Entry[] = [];
  let [from, waiting]: [number, Entry[]] = [0, []];
  for (const step of steps) {
    if (step.kind === 'news' || (step.kind === 'notice' && step.about !== 'fallback'))
      waiting.push(wire.userEntry(step.text));
    const at = step.kind === 'reply' ? startOf(step.reply, entries, from) : -1;
    if (at === -1) continue;
    let end = at;
    while (entries[end]?.written) end++;
    all.push(...withAdded(entries.slice(from, at), waiting), ...entries.slice(at, end));
    [from, waiting] = [end, []];
  }
  return [...all, ...withAdded(entries.slice(from), waiting)];
}

function withAdded(input: Entry[], added: Entry[]): Entry[] {
  return input.toSpliced(input.findLastIndex(({ endsInput }) => !endsInput) + 1, 0, ...added);
}

/** The first of the entries that the reply became, or -1. */
function startOf({ calls, text }: Reply, entries: Entry[], from = 0): number {
  const isPart = ({ written }: Entry): boolean =>
    calls.length > 0
      ? calls.some(({ id }) => written?.callIds.includes(id))
      : text.trim() !== '' && written?.text.trim() === text.trim();
  let at = entries.findIndex((entry, index) => index >= from && isPart(entry));
  while (at > from && entries[at - 1]?.written) at--;
  return at;
}

/** An agent that was killed may have lost its last steps, or its whole session. A model must not do them twice. */
export function forgottenSteps(entries: Entry[], steps: readonly Step[], chars: number): Step[] {
  const told = steps.findLastIndex((step) => step.kind === 'notice' && step.about === 'resumed');
  const known = steps.findLastIndex((step) => step.kind === 'reply' && startOf(step.reply, entries) !== -1);
  const lost = known === -1 ? steps : steps.slice(Math.max(known, told) + 1);
  const exchanges = exchangesByReply(lost).filter((reply) => reply.length > 0);
  const last = exchanges.pop();
  if (!last) return [];
  const lines = [
    'Your program was restarted, and has lost these calls of yours. They were made, so do not repeat them.',
    ...lastLines(exchanges.flat().map(exchangeLine), chars / 2, (left) => `(${left} earlier calls)`),
    ...last.map(({ call, result }) => `- ${call.name} ${oneLine(call.arguments, 500)} → ${result}`),
  ];
  return [{ kind: 'notice', about: 'resumed', text: clip(lines.join('\n'), chars) }];
}
