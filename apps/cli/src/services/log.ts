import type { Log } from '@lampson/contracts';
import { destination, pino, stdSerializers } from 'pino';

/** JSON lines on stderr, written at once so that none is lost at exit. */
export function stderrLog(name: string, level: 'info' | 'warn'): Log {
  const serializers = { err: stdSerializers.err, error: stdSerializers.err };
  return pino({ name, level, serializers }, destination({ fd: 2, sync: true }));
}
