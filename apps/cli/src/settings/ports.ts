import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** The settings that a refusal tells the person to change. */
const API_VARIABLES = { host: 'LAMPSON_HOST', port: 'LAMPSON_PORT' };

/** Listens for a moment, to learn that it can be done. Returns the port, which for 0 is one that was free. */
export async function tryPort(host: string, port: number, variables = API_VARIABLES): Promise<number> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(probe, 'listening');
    return (probe.address() as AddressInfo).port;
  } catch (cause) {
    throw new Error(whyNot((cause as NodeJS.ErrnoException).code, host, port, variables), { cause });
  } finally {
    await new Promise((resolve) => probe.close(resolve));
  }
}

function whyNot(code: string | undefined, host: string, port: number, variables: typeof API_VARIABLES): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is already in use. Stop the program that has it, or choose another with --port or ${variables.port}.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port or ${variables.port}.`;
    default:
      return `Cannot listen on ${host} (${code}). Use an address of this machine, such as 127.0.0.1, in ${variables.host}.`;
  }
}

/** A URL's host as sockets take it: an IPv6 address loses its brackets. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}
