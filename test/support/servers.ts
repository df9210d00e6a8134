import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivatePostgres } from '../../apps/cli/src/postgres/index.ts';
import { tryPort } from '../../apps/cli/src/settings/ports.ts';
import { Program } from './program.ts';

export { findPostgres } from '../../apps/cli/src/postgres/index.ts';

export interface TestServer {
  url: string;
  close(): Promise<void>;
}

/** An empty Postgres in a scratch folder, which closing removes. */
export async function startPostgres(): Promise<TestServer> {
  const folder = mkdtempSync(join(tmpdir(), 'lampson-postgres-'));
  const postgres = await startPrivatePostgres(folder);
  return {
    url: postgres.url,
    async close() {
      await postgres.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** An empty Redis that saves nothing. Give it the port of one that was closed, to play a Redis that lost everything. */
export async function startRedis(port?: number): Promise<TestServer> {
  port ??= await tryPort('127.0.0.1', 0);
  const redis = new Program('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH },
  });
  await redis.printed(/Ready to accept connections/);
  return {
    url: `redis://127.0.0.1:${port}`,
    async close() {
      await redis.stop();
    },
  };
}
