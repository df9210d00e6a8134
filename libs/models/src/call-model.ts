import type { ModelOutcome, ModelRequest } from '@lampson/contracts';
import OpenAI from 'openai';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { describeFailure } from './failures/describe.ts';
import { Fault, problemOf } from './failures/problem.ts';
import { ReplyAssembly } from './reply/reply-assembly.ts';
import { isEventStream, readReply } from './reply/read-reply.ts';
import { Watchdog } from './reply/watchdog.ts';
import { requestBody } from './request/body.ts';
import type { Endpoint } from './setup/endpoint.ts';

/**
 * Node's own fetch gives up after five silent minutes, less than a local model may need for a long prompt.
 * Only https goes through a proxy, so local servers stay reachable without NO_PROXY.
 */
const dispatcher = new EnvHttpProxyAgent({ httpProxy: '', headersTimeout: 0, bodyTimeout: 0 });

/** One request, never repeated here: the caller owns retries, because it owns the budget. */
export async function callModel(
  endpoint: Endpoint,
  request: ModelRequest,
  signal: AbortSignal,
  onText?: (piece: string) => void,
): Promise<ModelOutcome> {
  const watchdog = new Watchdog(endpoint.timeoutSeconds, signal);
  const assembly = new ReplyAssembly(endpoint.name, (text) => {
    watchdog.progress();
    if (text) onText?.(text);
  });
  let began = false;
  try {
    const response = await clientFor(endpoint, watchdog)
      .post('/chat/completions', { body: requestBody(endpoint, request), signal: watchdog.signal })
      .asResponse();
    began = isEventStream(response);
    await readReply(response, assembly);
    return { reply: assembly.finish(), usage: assembly.usage };
  } catch (error) {
    const stopped = watchdog.signal.reason instanceof Fault ? watchdog.signal.reason : undefined;
    const failure = describeFailure(problemOf(stopped ?? error), endpoint);
    return { failure: { ...failure, interrupted: began || assembly.started || !!stopped }, usage: assembly.usage };
  } finally {
    watchdog.close();
  }
}

/** The headers are ours alone: the SDK would add what it finds in OPENAI_* variables, whoever the provider is. */
function clientFor({ baseUrl, key }: Endpoint, watchdog: Watchdog): OpenAI {
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'lampson',
    ...(key && { authorization: `Bearer ${key}` }),
  };
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: 'unused',
    maxRetries: 0,
    timeout: Watchdog.LONGEST_MS,
    logLevel: 'off',
    async fetch(url, init) {
      const options = { method: 'POST', headers, body: init?.body as string, signal: watchdog.signal, dispatcher };
      const response = await fetch(url as string, { ...options, redirect: 'manual' });
      const body = response.body && watchdog.watch(response.body);
      return new Response(body, { status: response.status, headers: [...response.headers] });
    },
  });
}
