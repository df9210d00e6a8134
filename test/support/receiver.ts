import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from '@jest/globals';
import type { Notification } from '@lampson/contracts';
import { eventually } from './eventually.ts';

interface Post {
  path?: string;
  headers: IncomingHttpHeaders;
  raw: string;
  body: Omit<Notification, 'path'> & { url: string; text: string };
  status: number;
}

/** A webhook's receiver on loopback, for all the scenarios of a file. It answers with `status`. */
export function useReceiver() {
  const receiver = {
    url: '',
    status: 200,
    posts: [] as Post[],
    got: (event: Notification['event'], status = 200) =>
      eventually(
        () => receiver.posts.find((post) => post.body.event === event && post.status === status),
        () => `a post of "${event}" that is answered ${status}, after ${JSON.stringify(receiver.posts)}`,
      ),
  };
  const server = createServer((request, response) => {
    void text(request).then((raw) => {
      const { status } = receiver;
      const body = JSON.parse(raw) as Post['body'];
      receiver.posts.push({ path: request.url, headers: request.headers, raw, body, status });
      response.writeHead(status, { location: '/elsewhere' }).end();
    });
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(() => server.close().closeAllConnections());
  return receiver;
}
