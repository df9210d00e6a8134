import type { ModelRequest } from '@lampson/contracts';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { connectionProblem, Fault } from './failures/problem.ts';
import { parseJson } from './reply/chunk.ts';
import type { ReplyAssembly } from './reply/reply-assembly.ts';
import { Watchdog } from './reply/watchdog.ts';
import type { Endpoint } from './setup/endpoint.ts';

/** One call in one API's format. It feeds `assembly`, and throws unless the reply came whole. */
export type Exchange = (
  endpoint: Endpoint,
  request: ModelRequest,
  transport: Transport,
  assembly: ReplyAssembly,
) => Promise<void>;

/** The options that both SDKs take. */
interface ClientOptions {
  apiKey: string;
  maxRetries: number;
  timeout: number;
  logLevel: 'off';
  fetch: typeof globalThis.fetch;
}

/**
 * Node's own fetch gives up after five silent minutes, less than a local model may need for a long prompt.
 * Only https goes through a proxy, so local servers stay reachable without NO_PROXY.
 */
const dispatcher = new EnvHttpProxyAgent({ httpProxy: '', headersTimeout: 0, bodyTimeout: 0 });

/** Carries an SDK's one request under the watchdog, so that every API fails in the same ways. */
export class Transport {
  /** The server began a stream. */
  began = false;
  readonly #watchdog: Watchdog;

  constructor(watchdog: Watchdog) {
    this.#watchdog = watchdog;
  }

  /** No other header is sent: an SDK would add what it finds in its own variables, whoever the provider is. */
  clientOptions(headers: Record<string, string>): ClientOptions {
    return {
      apiKey: 'unused',
      maxRetries: 0,
      timeout: Watchdog.LONGEST_MS,
      logLevel: 'off',
      fetch: (url, init) => this.#post(url as string, headers, init?.body as string),
    };
  }

  async #post(url: string, ownHeaders: Record<string, string>, body: string): Promise<Response> {
    const answer = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'lampson', ...ownHeaders },
      body,
      signal: this.#watchdog.signal,
      dispatcher,
      redirect: 'manual',
    }).catch((error: unknown) => {
      throw new Fault(connectionProblem(error));
    });
    const { status } = answer;
    const headers = new Headers([...answer.headers]);
    const response = new Response(answer.body && this.#watchdog.watch(answer.body), { status, headers });
    if (!response.ok) {
      const said = await response.text().catch(() => '');
      throw new Fault({ cause: 'provider', body: parseJson(said) ?? said, status, headers });
    }
    this.began = isEventStream(response);
    return response;
  }
}

export function isEventStream(response: Response): boolean {
  return hasType(response, 'text/event-stream');
}

export function hasType(response: Response, type: string): boolean {
  return response.headers.get('content-type')?.toLowerCase().startsWith(type) ?? false;
}
