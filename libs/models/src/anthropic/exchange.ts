import { Stream } from '@anthropic-ai/sdk/core/streaming';
import { readStream } from '../reply/read-stream.ts';
import type { Exchange } from '../transport.ts';
import { EventReader } from './event-reader.ts';
import { messagesRequest } from './request.ts';

/** The version that the SDK's types describe. */
const API_VERSION = '2026-10-21';

export const exchange: Exchange = async (endpoint, request, transport, assembly) => {
  const { baseUrl, key } = endpoint;
  const { body, prefix } = messagesRequest(endpoint, request);
  const headers = { 'anthropic-version': API_VERSION, ...(key && { 'x-api-key': key }) };
  const answer = await transport.post(baseUrl, '/messages', headers, body);

  // The SDK's `MessageStream` repairs arguments that the cap cut, and such a call must never run.
  const reader = new EventReader();
  await readStream(
    answer,
    (response) => Stream.rawEvents(response),
    assembly,
    (data) => reader.chunkOf(data),
  );
  const { blocks } = reader;
  if (blocks.some(({ type }) => type.endsWith('thinking'))) assembly.keep({ signed_blocks: { prefix, blocks } });
};
