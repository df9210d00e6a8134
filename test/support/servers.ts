import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivatePostgres } from '../../apps/cli/src/postgres/index.ts';
import { tryPort } from '../../apps/cli/src/settings/ports.ts';
import { hasImages, postgresContainer, redisContainer } from './containers.ts';
import { Program } from './program.ts';

export { findPostgres, runningPostgresUrl, startPrivatePostgres } from '../../apps/cli/src/postgres/index.ts';

export interface TestServer {
  url: string;
  /** Ends it with no chance to save anything, and starts it again at the same address. */
  crash(): Promise<void>;
  close(): Promise<void>;
}

/** An empty Postgres, of which closing leaves nothing. */
export async function startPostgres(): Promise<TestServer> {
  const port = await tryPort('127.0.0.1', 0);
  return hasImages() ? postgresContainer(port) : localPostgres(port);
}

/** An empty Redis that saves nothing, so a crash wipes it. */
export async function startRedis(): Promise<TestServer> {
  const port = await tryPort('127.0.0.1', 0);
  return hasImages() ? redisContainer(port) : localRedis(port);
}

/** Fills a private Postgres' folder as `initdb` would, unless it is there already. */
export function copyBlankPostgres(folder: string) {
  if (existsSync(join(folder, 'data'))) return;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  execFileSync('cp', ['-pR', `${process.env.BLANK_POSTGRES}/.`, folder]);
}

async function localPostgres(port: number): Promise<TestServer> {
  const folder = mkdtempSync(join(tmpdir(), 'lampson-postgres-'));
  copyBlankPostgres(folder);
  let postgres = await startPrivatePostgres(folder, port);
  return {
    url: postgres.url,
    async crash() {
      // The immediate shutdown: no checkpoint, so the next start replays the write-ahead log.
      process.kill(Number.parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8')), 'SIGQUIT');
      await postgres.lost;
      await postgres.close();
      postgres = await startPrivatePostgres(folder, port);
    },
    async close() {
      await postgres.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function localRedis(port: number): Promise<TestServer> {
  async function launch() {
    const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
    const program = new Program('redis-server', args, { cwd: tmpdir(), env: { PATH: process.env.PATH } });
    await program.printed(/Ready to accept connections/);
    return program;
  }
  let redis = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    async crash() {
      await redis.stop('SIGKILL');
      redis = await launch();
    },
    async close() {
      await redis.stop();
    },
  };
}
