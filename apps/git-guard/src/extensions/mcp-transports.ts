import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  deserializeMessage,
  serializeMessage,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import type { Watchdog } from '../sandbox/watchdog.ts';
import { cutWhenEnded, type Running } from './confine.ts';

/** Many servers print a banner or a log line there. One that prints nothing else would hold up the guard. */
const MOST_STRAY_LINES = 1_000;
const GOODBYE_MS = 1_000;

/** The SDK's own stdio transport starts the server itself, outside the sandbox. */
export function stdioTransport(start: () => Running, watchdog: Watchdog): Transport {
  let server: Running;
  let strays = 0;
  const read = (line: string): void => {
    if (watchdog.signal.aborted) return;
    try {
      transport.onmessage?.(deserializeMessage(line));
      strays = 0;
    } catch {
      if (++strays > MOST_STRAY_LINES) watchdog.stop(`printed over ${MOST_STRAY_LINES} lines that are not MCP`);
    }
  };
  const transport: Transport = {
    async start() {
      server = start();
      cutWhenEnded(server, watchdog);
      createInterface(server.stdout).on('line', read);
    },
    send: async (message) => void server.stdin.write(serializeMessage(message)),
    close: async () => transport.onclose?.(),
  };
  return transport;
}

export function httpTransport(url: string, headers: Record<string, string>, watchdog: Watchdog): Transport {
  const counted = (): TransformStream<Uint8Array, Uint8Array> =>
    new TransformStream({
      transform(chunk, stream) {
        watchdog.receive(chunk.length);
        watchdog.signal.throwIfAborted();
        stream.enqueue(chunk);
      },
    });
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    // The headers hold the person's secrets.
    redirectPolicy: 'same-origin',
    async fetch(address, init) {
      const response = await fetch(address, init);
      return response.body ? new Response(response.body.pipeThrough(counted()), response) : response;
    },
  });
  const close = transport.close.bind(transport);
  // Unless it is told, the server keeps the session.
  transport.close = () =>
    Promise.race([transport.terminateSession(), sleep(GOODBYE_MS, undefined, { ref: false })]).finally(close);
  return transport;
}
