import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PROXY_PORT } from '@lampson/rules';
import { writeFiles } from '../state/disk.ts';
import { asMember, cleanups, open, root, SECRET, serve, throughProxy } from '../testing/gateways.ts';
import { personRegistries } from './person-registries.ts';
import { createProxy } from './proxy.ts';
import type { Route } from './route.ts';
import { MAX_CONNECTIONS, listenOnSocket } from './socket-server.ts';
import { Trust } from './trust.ts';

const hello: RequestListener = (_request, response) => response.end('hello');

test("a registry's redirect takes its credential nowhere, and leads to no private address", async () => {
  const other = await serve(hello);
  const storage = await serve(({ headers }, response) => response.end(`credential: ${headers.authorization}`));
  const registry = await serve(({ url }, response) => {
    response.writeHead(302, { location: url === '/a' ? storage.url : other.url }).end();
  });
  const env = { PIP_INDEX_URL: `http://me:${SECRET}@${registry.host}`, PIP_EXTRA_INDEX_URL: storage.url };
  const output = await asMember(await open({}, env), `curl -s ${registry.url}/a ${registry.url}/b`);
  expect(output).toMatch(/^credential: undefinedLampson rule.*private address/);
  expect(other.requests).toEqual([]);
});

test("a server on the host's loopback is out of reach, even when `network` names it", async () => {
  const server = await serve(hello);
  const named = server.host.replace('127.0.0.1', 'localhost');
  const gateway = await open();
  const attempts = `curl -sS ${server.url} http://${named}; curl -sSp ${server.url}`;
  expect(await asMember(throughProxy(gateway), attempts)).toMatch(/(neither a package registry[^]*){2}403/);
  const listing = await open({ network: ['*', server.host, 'localhost'] });
  expect(await asMember(throughProxy(listing), attempts)).toMatch(/(private address[^]*){2}403/);
  expect(server.requests).toEqual([]);
});

test('`forward` opens one port, until the gateway closes', async () => {
  const server = await serve(hello);
  const gateway = await open({ forward: [server.host] });
  expect(await asMember(gateway, `curl -sS ${server.url}`)).toBe('hello');

  const { socket } = gateway.bridges.find(({ port }) => port !== PROXY_PORT)!;
  const held = connect(socket);
  await once(
    held.resume().on('connect', () => held.write('GET / HTTP/1.1\r\nHost: x\r\n\r\n')),
    'data',
  );
  await Promise.all([once(held, 'close'), gateway.close()]);
  expect(existsSync(socket)).toBe(false);
});

test('an admitted host gets requests and tunnels, at the address that was checked', async () => {
  const server = await serve((request, response) => request.pipe(response));
  const checked = [{ address: '127.0.0.1', family: 4 }];
  const front = { serves: () => false, accept() {}, async download() {} };
  const route: Route = { lookup: (_host, _options, answer) => answer(null, checked) };
  const proxy = createProxy(() => Promise.resolve(route), front, Trust.of([]));
  const socket = join(root, 'proxy.sock');
  const listener = await listenOnSocket(socket, (member) => proxy.emit('connection', member));
  cleanups.push(() => listener.close());

  const url = server.url.replace('127.0.0.1', 'shop.invalid');
  const member = { bridges: [{ port: PROXY_PORT, socket }], env: { http_proxy: `http://127.0.0.1:${PROXY_PORT}` } };
  expect(await asMember(member, `curl -sS -d plain ${url}; curl -sSp -d tunnel ${url}`)).toBe('plaintunnel');
});

test('a connection past the limit is closed', async () => {
  const { socket } = (await open()).bridges[0]!;
  for (let count = 0; count < MAX_CONNECTIONS; count++)
    await once(
      connect(socket).on('error', () => {}),
      'connect',
    );
  expect(await once(connect(socket).resume(), 'close')).toEqual([false]);
});

test("the person's settings are read as npm and pip write them", () => {
  writeFiles(root, {
    '.npmrc': `@co:registry=https://a.test/\r\n//a.test/:username=me\r\n//a.test/:_password="${btoa(SECRET)}"\r\n//b.test/x/:_auth=Yg==`,
    '.pip/pip.conf': '[install]\nextra-index-url =\n    https://c.test/simple\n    https://pypi.org/simple\n',
  });
  const { registries, npmrc } = personRegistries({ HOME: root, npm_config_registry: 'https://registry.npmjs.org' });
  expect(registries.map(({ url, authorization }) => [url.href, authorization])).toEqual([
    ['https://c.test/simple', null],
    ['https://a.test/', null],
    ['https://a.test/', `Basic ${btoa(`me:${SECRET}`)}`],
    ['https://b.test/x/', 'Basic Yg=='],
  ]);
  expect(npmrc).toContain('@co:registry=https://a.test/\n');
});
