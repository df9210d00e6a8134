import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { IDLE_MS } from './dial.ts';

/** npm opens 15 at once, and uv 50. */
export const MAX_CONNECTIONS = 256;

/** A unix socket that a member's processes connect to. */
export interface SocketServer {
  close(): Promise<void>;
}

export async function listenOnSocket(path: string, accept: (socket: Socket) => void): Promise<SocketServer> {
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    socket.on('error', () => socket.destroy());
    socket.setTimeout(IDLE_MS, () => socket.destroy());
    accept(socket);
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(path), 'listening');
  return {
    async close() {
      for (const socket of sockets) socket.destroy();
      await server[Symbol.asyncDispose]();
    },
  };
}
