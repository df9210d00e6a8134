import { Stream } from '@anthropic-ai/sdk/core/streaming';
import type { z } from 'zod';
import { Fault } from '../failures/problem.ts';
import { hasType } from '../transport.ts';
import { type Chunk, parseJson } from './chunk.ts';
import type { ReplyAssembly } from './reply-assembly.ts';

/** What one event adds to a reply. After `end`, or a chunk that is the `last`, the reply is whole. */
export type Reading = (Chunk & { last?: boolean }) | 'end';

/** Feeds a response's events to `assembly`. Throws a `Fault` unless the reply came whole. */
export async function readStream(
  response: Response,
  assembly: ReplyAssembly,
  read: (data: string) => Reading,
): Promise<void> {
  // Server-sent events are the same in every API, and of the two SDKs only this one offers them undecoded.
  for await (const { event, data } of Stream.rawEvents(response)) {
    if (event === 'error') throw new Fault({ cause: 'provider', body: parseJson(data) ?? data });
    if (event === 'ping' || !data.trim()) continue;
    const reading = read(data);
    if (reading === 'end') return;
    assembly.add(reading);
    if (reading.last) return;
  }
  if (assembly.hasFinishReason) return;
  throw new Fault({ cause: assembly.started || hasType(response, 'text/event-stream') ? 'dropped' : 'not-a-model' });
}

/** For a server that answers with one JSON document, though it was asked for a stream. */
export function readUnstreamed(chunk: Chunk | undefined, assembly: ReplyAssembly): void {
  if (chunk) assembly.add(chunk);
  if (!assembly.started && !assembly.hasFinishReason) throw new Fault({ cause: 'not-a-model' });
}

export function readEvent<Event>(schema: z.ZodType<Event>, data: string): Event {
  const event = schema.safeParse(parseJson(data));
  if (!event.success) throw new Fault({ cause: 'garbled', sample: data });
  return event.data;
}
