import { text } from 'node:stream/consumers';
import type { ModelRequest } from '@lampson/contracts';
import { type Dispatcher, EnvHttpProxyAgent, request as httpRequest } from 'undici';
import { connectionProblem, Fault } from './failures/problem.ts';
import { parseJson } from './reply/chunk.ts';
import type { ReplyAssembly } from './reply/reply-assembly.ts';
import type { Watchdog } from './reply/watchdog.ts';
import type { Endpoint } from './setup/endpoint.ts';

/** One call in one API's format. It feeds `assembly`, and throws unless the reply came whole. */
export type Exchange = (
  endpoint: Endpoint,
  request: ModelRequest,
  transport: Transport,
  assembly: ReplyAssembly,
) => Promise<void>;

/** A response with a good status. The SDKs read events from any `body` that can be iterated. */
export interface Answer {
  /** The content type, in lower case. */
  type: string;
  body: AsyncIterable<Uint8Array>;
}

/**
 * Node's own fetch gives up after five silent minutes, less than a local model may need for a long prompt.
 * Only https goes through a proxy, so local servers stay reachable without NO_PROXY.
 */
const dispatcher = new EnvHttpProxyAgent({ httpProxy: '', headersTimeout: 0, bodyTimeout: 0 });

const HEADERS = { 'content-type': 'application/json', 'accept-encoding': 'identity', 'user-agent': 'lampson' };

/** How long a server may take to end its response after the reply's last event. */
const LINGER_MS = 1_000;

/**
 * Makes a call's one request under the watchdog, so that every API fails in the same ways. An SDK's client would add
 * the headers that it finds in its own variables, whoever the provider is.
 */
export class Transport {
  /** The server began a stream. */
  began = false;
  readonly #watchdog: Watchdog;
  #body?: Dispatcher.ResponseData['body'];

  constructor(watchdog: Watchdog) {
    this.#watchdog = watchdog;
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

  /** `path` goes between the address's own path and its query. */
  async post(baseUrl: string, path: string, ownHeaders: Record<string, string>, payload: object): Promise<Answer> {
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/\/?$/, path);
    const response = await httpRequest(url, {
      method: 'POST',
      headers: { ...HEADERS, ...ownHeaders },
      body: wellFormedJson(payload),
      signal: this.#watchdog.signal,
      dispatcher,
    }).catch((error: unknown) => {
      throw new Fault(connectionProblem(error));
    });
    this.#body = response.body;
    const { statusCode: status, headers } = response;
    const body = this.#watchdog.watch(response.body.iterator({ destroyOnReturn: false }));
    if (status >= 300) {
      const said = await text(body).catch(() => '');
      throw new Fault({ cause: 'provider', body: parseJson(said) ?? said, status, headers });
    }
    const answer = { type: String(headers['content-type']).toLowerCase(), body };
    this.began = isEventStream(answer);
    return answer;
  }
}

export function isEventStream({ type }: Answer): boolean {
  return type.startsWith('text/event-stream');
}

/** Text that was cut between the halves of a surrogate pair is refused by strict JSON parsers. */
function wellFormedJson(payload: object): string {
  const json = JSON.stringify(payload);
  // JSON escapes a surrogate only when it is alone.
  if (!json.includes('\\ud')) return json;
  return JSON.stringify(payload, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value));
}
