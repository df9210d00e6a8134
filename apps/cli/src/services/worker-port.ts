import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { type Metrics, METRICS_REFUSAL, METRICS_TYPE } from '@lampson/contracts';

export interface WorkerPort {
  host: string;
  port: number;
  metrics: Metrics;
  /** By name, what the worker cannot work without. Each rejects while it does not answer. */
  needs: Record<string, () => Promise<unknown>>;
}

type Answer = [status: number, type: string, body: string];

/** A worker takes no requests, so this is all that it serves: its health, to anyone, and its metrics. */
export async function openWorkerPort(options: WorkerPort): Promise<{ url: string; close(): Promise<void> }> {
  const { host, port } = options;
  const server = createServer((request, response) => {
    void answer(request, options).then(([status, type, body]) =>
      response.writeHead(status, { 'content-type': type }).end(body),
    );
  });
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function answer({ url = '', headers }: IncomingMessage, { metrics, needs }: WorkerPort): Promise<Answer> {
  const [path, query] = url.split('?');
  if (path === '/v1/health') {
    const away = new URLSearchParams(query).get('probe') === 'live' ? [] : await awayAmong(needs);
    return away.length > 0 ? json(503, { error: `No answer from ${away.join(' and ')}.` }) : json(200, { ok: true });
  }
  if (path !== '/v1/metrics') return json(404, { error: 'A worker serves only /v1/health and /v1/metrics.' });
  if (metrics.admits(headers.authorization)) return [200, METRICS_TYPE, await metrics.text()];
  return json(401, { error: METRICS_REFUSAL });
}

async function awayAmong(needs: WorkerPort['needs']): Promise<string[]> {
  const answers = await Promise.allSettled(Object.values(needs).map((ask) => ask()));
  return Object.keys(needs).filter((_name, index) => answers[index]?.status === 'rejected');
}

function json(status: number, body: object): Answer {
  return [status, 'application/json', JSON.stringify(body)];
}
