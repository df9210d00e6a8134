import type { ModelRequest } from '@lampson/contracts';
import { type Dispatcher, EnvHttpProxyAgent, request as httpRequest } from 'undici';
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

/** How long a server may take to end its response after the reply's last event. */
const LINGER_MS = 1_000;
/** These have no body, and a `Response` refuses to be given one. */
const EMPTY_STATUSES = [204, 205, 304];

/** Carries an SDK's one request under the watchdog, so that every API fails in the same ways. */
export class Transport {
  /** The server began a stream. */
  began = false;
  readonly #watchdog: Watchdog;
  #body?: Dispatcher.ResponseData['body'];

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

  /** A connection whose reply came whole is kept for the next step, which then needs no handshake. */
  release(whole: boolean): void {
    const body = this.#body;
    if (!body || body.closed) return;
    const linger = setTimeout(() => body.destroy(), whole ? LINGER_MS : 0).unref();
    body
      .on('error', () => {})
      .on('close', () => clearTimeout(linger))
      .resume();
  }

  async #post(url: string, ownHeaders: Record<string, string>, body: string): Promise<Response> {
    const answer = await httpRequest(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'accept-encoding': 'identity',
        'user-agent': 'lampson',
        ...ownHeaders,
      },
      body,
      signal: this.#watchdog.signal,
      dispatcher,
    }).catch((error: unknown) => {
      throw new Fault(connectionProblem(error));
    });
    this.#body = answer.body;
    const status = answer.statusCode;
    const headers = new Headers(Object.entries(answer.headers).map(([name, value]) => [name, String(value)]));
    const pieces = this.#watchdog.watch(answer.body.iterator({ destroyOnReturn: false }));
    const response = new Response(EMPTY_STATUSES.includes(status) ? null : ReadableStream.from(pieces), {
      status,
      headers,
    });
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
