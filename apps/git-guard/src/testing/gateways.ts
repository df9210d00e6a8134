import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { PROXY_PORT } from '@lampson/rules';
import { issueCertificates } from '../network/certificates.ts';
import { type Gateway, type NetworkRules, openGateway } from '../network/gateway.ts';
import { writeFiles } from '../state/disk.ts';

export const SECRET = 's3cret';
/** A scratch folder for each test, with the `person`'s home and the `member`'s. */
export let root: string;
export let cleanups: (() => unknown)[];

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'lampson-net-'));
  cleanups = [];
  writeFiles(root, { 'member/package.json': '{"name": "app", "version": "1.0.0"}' });
});
afterEach(async () => {
  for (const cleanup of cleanups) await cleanup();
  rmSync(root, { recursive: true });
});

export interface Served {
  server: Server;
  host: string;
  url: string;
  requests: string[];
}

/** With HTTPS, it also answers to `names`, and its authority is in `person/ca.pem`. */
export async function serve(listener: RequestListener, scheme = 'http', names: string[] = []): Promise<Served> {
  const requests: string[] = [];
  const certificates = scheme === 'https' ? await issueCertificates(['127.0.0.1', ...names]) : null;
  if (certificates) writeFiles(root, { 'person/ca.pem': certificates.authority });
  const server: Server = certificates ? createSecureServer(certificates, listener) : createServer(listener);
  server.on('request', ({ method, url }) => requests.push(`${method} ${url}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanups.push(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { server, host, url: `${scheme}://${host}`, requests };
}

export async function open(rules: Partial<NetworkRules> = {}, env: NodeJS.ProcessEnv = {}): Promise<Gateway> {
  const person = { HOME: join(root, 'person'), ...env };
  const gateway = await openGateway(
    mkdtempSync(join(root, 'gateway-')),
    { network: [], forward: [], ...rules },
    person,
  );
  cleanups.push(() => gateway.close());
  return gateway;
}

/** Runs in a network of its own, whose only way out is the bridges. */
export function asMember({ bridges, env }: Pick<Gateway, 'bridges' | 'env'>, command: string): Promise<string> {
  const bridging = bridges.map(
    ({ port, socket }) => `socat TCP-LISTEN:${port},bind=127.0.0.1,fork,backlog=64 UNIX-CONNECT:${socket} 2>/dev/null &
      until grep -qi ':${port.toString(16).padStart(4, '0')} 00000000:0000 0A' /proc/net/tcp; do sleep 0.01; done`,
  );
  const script = [...bridging, `{ ${command}; } 2>&1`].join('\n');
  const sandbox = '--unshare-user --unshare-net --unshare-pid --die-with-parent --dev-bind / / --proc /proc'.split(' ');
  const cwd = join(root, 'member');
  const options = { cwd, timeout: 100_000, env: { PATH: process.env.PATH, HOME: cwd, ...env } };
  return new Promise((resolve) => {
    execFile('bwrap', [...sandbox, 'bash', '-c', script], options, (_error, out, err) => resolve(out + err));
  });
}

/** All that a gateway shows a member. */
export function shownBy({ files, env }: Gateway): string {
  const entries = readdirSync(files, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return JSON.stringify([env, entries.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))]);
}

/** Like a registry on another host, a loopback one is then reached through the proxy and not by its own bridge. */
export function throughProxy({ bridges, env }: Gateway): Pick<Gateway, 'bridges' | 'env'> {
  return {
    bridges: bridges.filter(({ port }) => port === PROXY_PORT),
    env: { ...env, no_proxy: '', NO_PROXY: '' },
  };
}
