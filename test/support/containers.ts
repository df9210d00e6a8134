import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { GenericContainer } from 'testcontainers';
import type { TestServer } from './servers.ts';

const { POSTGRES_IMAGE = 'postgres:17', REDIS_IMAGE = 'redis:7' } = process.env;

/** Whether the engine that `DOCKER_HOST` names has both images. No other engine is looked for, and nothing is pulled. */
export function hasImages() {
  if (!process.env.DOCKER_HOST) return false;
  return spawnSync('docker', ['image', 'inspect', POSTGRES_IMAGE, REDIS_IMAGE], { env: process.env }).status === 0;
}

export function postgresContainer(port: number) {
  const password = randomUUID();
  return start(POSTGRES_IMAGE, `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, (container) =>
    container
      .withEnvironment({ POSTGRES_PASSWORD: password })
      .withExposedPorts({ container: 5432, host: port })
      // Over TCP, which the server that the image runs during its set-up does not listen on.
      .withHealthCheck({ test: ['CMD-SHELL', 'pg_isready --host 127.0.0.1'], interval: 200, retries: 300 }),
  );
}

export function redisContainer(port: number) {
  const password = randomUUID();
  return start(REDIS_IMAGE, `redis://:${password}@127.0.0.1:${port}`, (container) =>
    container
      .withCommand(['redis-server', '--save', '', '--requirepass', password])
      .withExposedPorts({ container: 6379, host: port })
      .withHealthCheck({ test: ['CMD-SHELL', 'redis-cli ping'], interval: 200, retries: 300 }),
  );
}

async function start(
  image: string,
  url: string,
  shape: (container: GenericContainer) => GenericContainer,
): Promise<TestServer> {
  // The reaper is an image too, and would be pulled.
  process.env.TESTCONTAINERS_RYUK_DISABLED = 'true';
  // It is slow to load, and most runs have no use for it.
  const { GenericContainer, PullPolicy, Wait } = await import('testcontainers');
  const container = await shape(new GenericContainer(image))
    .withPullPolicy(PullPolicy.neverPull())
    .withWaitStrategy(Wait.forHealthCheck())
    .start();
  return {
    url,
    crash: () => container.restart({ timeout: 0 }),
    async close() {
      await container.stop();
    },
  };
}
