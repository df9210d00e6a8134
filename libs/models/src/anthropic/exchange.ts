import { readStream } from '../reply/read-stream.ts';
import type { Exchange } from '../transport.ts';
import { EventReader } from './event-reader.ts';
import { messagesRequest } from './request.ts';

/** The version that the SDK's types describe. */
const API_VERSION = '2026-10-21';

export const exchange: Exchange = async (endpoint, request, transport, assembly) => {
  const { key } = endpoint;
  const { body, prefix } = messagesRequest(endpoint, request);
  const headers = { 'anthropic-version': API_VERSION, ...(key && { 'x-api-key': key }) };
  const response = await transport.post('/messages', headers, JSON.stringify(body));

  // The SDK's `MessageStream` repairs arguments that the cap cut, and such a call must never run.
  const reader = new EventReader();
  await readStream(response, assembly, (data) => reader.chunkOf(data));
  const { blocks } = reader;
  if (blocks.some(({ type }) => type.endsWith('thinking'))) assembly.keep({ signed_blocks: { prefix, blocks } });
};
