import type { z } from 'zod';
import { Fault } from '../failures/problem.ts';
import { type Answer, isEventStream } from '../transport.ts';
import { type Chunk, parseJson } from './chunk.ts';
import type { ReplyAssembly } from './reply-assembly.ts';

/** An SDK's parser of server-sent events. */
type EventsOf = (
  response: Response,
  controller: AbortController,
) => AsyncIterable<{ event: string | null; data: string }>;

/** Feeds a response's events to `assembly`. Throws a `Fault` unless the reply came whole. */
export async function readStream(
  answer: Answer,
  eventsOf: EventsOf,
  assembly: ReplyAssembly,
  chunkOf: (data: string) => Chunk | 'end',
): Promise<void> {
  for await (const { event, data } of eventsOf({ body: answer.body } as Response, new AbortController())) {
    if (event === 'error') throw new Fault({ cause: 'provider', body: parseJson(data) ?? data });
    if (event === 'ping' || !data.trim()) continue;
    const chunk = chunkOf(data);
    if (chunk === 'end') return;
    assembly.add(chunk);
  }
  if (assembly.hasFinishReason) return;
  throw new Fault({ cause: assembly.started || isEventStream(answer) ? 'dropped' : 'not-a-model' });
}

export function readEvent<Event>(schema: z.ZodType<Event>, data: string): Event {
  const event = schema.safeParse(parseJson(data));
  if (!event.success) throw new Fault({ cause: 'garbled', sample: data });
  return event.data;
}
