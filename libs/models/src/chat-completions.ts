import { text } from 'node:stream/consumers';
import { _iterSSEMessages as serverSentEvents } from 'openai/core/streaming';
import { Fault } from './failures/problem.ts';
import { chunkSchema, parseJson } from './reply/chunk.ts';
import { readEvent, readStream } from './reply/read-stream.ts';
import type { ReplyAssembly } from './reply/reply-assembly.ts';
import { requestBody } from './request/body.ts';
import type { Exchange } from './transport.ts';

export const exchange: Exchange = async (endpoint, request, transport, assembly) => {
  const { baseUrl, key } = endpoint;
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  const answer = await transport.post(baseUrl, '/chat/completions', headers, requestBody(endpoint, request));
  if (answer.type.startsWith('application/json')) return readUnstreamed(await text(answer.body), assembly);

  // The SDK's `Stream` hides `[DONE]`, which tells an end from a dropped connection, and the usage beside an error.
  return readStream(answer, serverSentEvents, assembly, (data) =>
    data.trim() === '[DONE]' ? 'end' : readEvent(chunkSchema, data),
  );
};

function readUnstreamed(body: string, assembly: ReplyAssembly): void {
  const { data: chunk } = chunkSchema.safeParse(parseJson(body));
  if (chunk) assembly.add(chunk);
  if (!assembly.started && !assembly.hasFinishReason) throw new Fault({ cause: 'not-a-model' });
}
