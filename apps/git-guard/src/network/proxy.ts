import { createServer, type Server, type ServerResponse } from 'node:http';
import type { LookupFunction } from 'node:net';
import type { Duplex } from 'node:stream';
import { type Endpoint, endpointOf, parseEndpoint } from '@lampson/rules';
import { dial, Forbidden, IDLE_MS, splice } from './dial.ts';
import type { RegistryFront } from './registry-front.ts';
import { answerFailure, ask, failureOf, passOn } from './relay.ts';

const ESTABLISHED = 'HTTP/1.1 200 Connection Established\r\n\r\n';

/** Rejects with `Forbidden`, or gives the lookup to dial with: undefined where any address will do. */
export type Admit = (endpoint: Endpoint) => Promise<LookupFunction | undefined>;

/** An HTTP proxy with CONNECT. */
export function createProxy(admit: Admit, front: RegistryFront): Server {
  async function forward(response: ServerResponse): Promise<void> {
    const url = URL.parse(response.req.url ?? '');
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
      throw new Forbidden('This is a proxy; ask for a full URL.');
    const endpoint = endpointOf(url);
    if (front.serves(endpoint)) return front.download(url, response);
    const upstream = { url, headers: response.req.headers, lookup: await admit(endpoint) };
    return passOn(await ask(response, upstream, 'with body'), response);
  }

  async function tunnel(authority: string, member: Duplex): Promise<void> {
    const endpoint = parseEndpoint(authority);
    if (!endpoint) throw new Forbidden('CONNECT takes host:port.');
    if (front.serves(endpoint)) {
      member.write(ESTABLISHED);
      return front.accept(endpoint, member);
    }
    const remote = await dial(endpoint, await admit(endpoint));
    member.write(ESTABLISHED);
    splice(member, remote);
  }

  const server = createServer((_request, response) => {
    forward(response).catch((error) => answerFailure(response, error));
  }).on('connect', (request, member, head) => {
    if (head.length > 0) member.unshift(head);
    tunnel(request.url ?? '', member).catch((error) => {
      const { status, reason, text } = failureOf(error);
      member.resume().end(`HTTP/1.1 ${status} ${reason}\r\nContent-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`);
    });
  });
  return server.setTimeout(IDLE_MS);
}
