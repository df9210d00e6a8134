import type { ModelRequest } from '@lampson/contracts';
import type { Endpoint } from '../setup/endpoint.ts';
import { CACHE_MARKER, wireMessages } from './messages.ts';
import { wireTool } from './tools.ts';

/**
 * The least that a provider needs, since several refuse fields they do not know. It depends on its arguments alone and
 * ends with the messages, so each request of a turn extends the one before and the provider's cache holds.
 */
export function requestBody(endpoint: Endpoint, { messages, tools, maxOutput }: ModelRequest): unknown {
  const { model, profile, override } = endpoint;
  return wellFormed({
    model,
    stream: true,
    ...(override.stream_usage !== false && { stream_options: { include_usage: true } }),
    [profile.capField]: maxOutput,
    ...profile.fields,
    ...(profile.cacheMarkers?.conversation.test(model) && CACHE_MARKER),
    ...(tools.length > 0 && { tools: tools.map((tool) => wireTool(tool, profile)) }),
    messages: wireMessages(messages, endpoint),
  });
}

/** Text that was cut between the halves of a surrogate pair is refused by strict JSON parsers. */
export function wellFormed<Body>(body: Body): Body {
  // JSON escapes a surrogate only when it is alone.
  if (!/\\ud[89a-f]/.test(JSON.stringify(body))) return body;
  return JSON.parse(JSON.stringify(body, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value)));
}
