import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { type ServerEvent, serverEventSchema } from '@lampson/contracts';
import { WebSocket } from 'ws';
import { eventually } from '../support/eventually.ts';

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

/** A client of /v1/events that keeps all it is sent. */
export class Listener {
  readonly events: ServerEvent[] = [];
  readonly socket: WebSocket;
  /** 101, or the status that it was refused with. */
  readonly status: Promise<number>;
  readonly closed: Promise<number>;

  constructor(url: string, headers: Record<string, string>, query = '') {
    this.socket = new WebSocket(`${url}/v1/events${query}`, { headers });
    this.socket.on('message', (data: Buffer) => this.events.push(serverEventSchema.parse(JSON.parse(String(data)))));
    this.socket.on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.status = new Promise((resolve) => {
      this.socket.on('open', () => resolve(101));
      this.socket.on('unexpected-response', (_request, response: IncomingMessage) => {
        resolve(response.statusCode!);
        this.socket.terminate();
      });
    });
  }

  of<Type extends ServerEvent['type']>(type: Type) {
    return this.events.filter((event): event is Extract<ServerEvent, { type: Type }> => event.type === type);
  }

  entries(project: string) {
    return this.of('entry').flatMap((event) => (event.project === project ? [event.entry] : []));
  }

  /** Sends a message, and gives the answer to it. */
  async ask(message: unknown) {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, 'open');
    const from = this.events.length;
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    return eventually(() => this.events.slice(from).find(({ type }) => type === 'subscribed' || type === 'error'));
  }

  subscribed() {
    return eventually(() => this.of('subscribed')[0]);
  }

  reaches(project: string, id: number) {
    return eventually(() => (this.entries(project).at(-1)?.id ?? 0) >= id);
  }
}
