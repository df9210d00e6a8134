import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { IDLE_MS } from './dial.ts';

/** npm opens 15 at once, and uv 50. */
export const MAX_CONNECTIONS = 256;

/** A unix socket that a member's processes connect to. */
export interface Door {
  hangUp(): void;
  close(): Promise<void>;
}

export async function openDoor(path: string, accept: (socket: Socket) => void): Promise<Door> {
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    socket.on('error', () => socket.destroy());
    socket.setTimeout(IDLE_MS, () => socket.destroy());
    accept(socket);
  });
  server.maxConnections = MAX_CONNECTIONS;
  rmSync(path, { force: true });
  await once(server.listen(path), 'listening');
  const hangUp = (): void => sockets.forEach((socket) => socket.destroy());
  return {
    hangUp,
    async close() {
      hangUp();
      await server[Symbol.asyncDispose]();
    },
  };
}
