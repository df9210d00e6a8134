import { _iterSSEMessages as serverSentEvents } from 'openai/core/streaming';
import { Fault } from '../failures/problem.ts';
import { chunkSchema, parseJson } from './chunk.ts';
import type { ReplyAssembly } from './reply-assembly.ts';

export function isEventStream(response: Response): boolean {
  return hasType(response, 'text/event-stream');
}

/** Feeds a response to `assembly`. Throws a `Fault` unless the reply came whole. */
export async function readReply(response: Response, assembly: ReplyAssembly): Promise<void> {
  if (hasType(response, 'application/json')) return readUnstreamed(await response.text(), assembly);

  // The SDK's `Stream` hides `[DONE]`, which tells an end from a dropped connection, and the usage beside an error.
  for await (const { event, data } of serverSentEvents(response, new AbortController())) {
    if (data.trim() === '[DONE]') return;
    if (event === 'error') throw new Fault({ cause: 'provider', body: parseJson(data) ?? data });
    if (event === 'ping' || !data.trim()) continue;
    const chunk = chunkSchema.safeParse(parseJson(data));
    if (!chunk.success) throw new Fault({ cause: 'garbled', sample: data });
    assembly.add(chunk.data);
  }
  if (assembly.hasFinishReason) return;
  throw new Fault({ cause: assembly.started || isEventStream(response) ? 'dropped' : 'not-a-model' });
}

function readUnstreamed(body: string, assembly: ReplyAssembly): void {
  const { data: chunk } = chunkSchema.safeParse(parseJson(body));
  if (chunk) assembly.add(chunk);
  if (!assembly.started && !assembly.hasFinishReason) throw new Fault({ cause: 'not-a-model' });
}

function hasType(response: Response, type: string): boolean {
  return response.headers.get('content-type')?.toLowerCase().startsWith(type) ?? false;
}
