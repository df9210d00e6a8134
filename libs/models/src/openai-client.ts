import { OpenAI } from 'openai/client';
import { LONGEST_MS } from './reply/watchdog.ts';
import type { Endpoint } from './setup/endpoint.ts';
import type { Transport } from './transport.ts';

/** The SDK's client for one call. The transport gives each request its address and headers, and the watchdog its time. */
export function openAiClient({ baseUrl, key }: Endpoint, transport: Transport): OpenAI {
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  return new OpenAI({
    baseURL: new URL(baseUrl).origin,
    // The client does not start without a key, and a local server needs none.
    apiKey: 'unused',
    maxRetries: 0,
    timeout: LONGEST_MS,
    logLevel: 'off',
    fetch: (url, init) => transport.post(new URL(url as string).pathname, headers, init?.body as string),
  });
}
