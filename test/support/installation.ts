import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Account, type AccountOptions, type Variables } from './account.ts';
import type { Program } from './program.ts';
import { copyBlankPostgres, startPostgres, startRedis, type TestServer } from './servers.ts';

export type Mode = 'one-process' | 'services';
/** `up` in one process, and the others as services. */
export type ProcessName = 'up' | 'guard' | 'api' | `api-${number}` | `worker-${number}`;

export interface InstallationOptions extends AccountOptions {
  /** When absent, `TEST_MODE` decides, and without that it is one process. */
  mode?: Mode;
  /** The APIs and workers besides `api`, in the mode "services". Two workers when absent. */
  replicas?: ProcessName[];
}

export const UP_READY = /Lampson is running at (\S+)\n/;
const SERVICE_READY = /"url":(?:"([^"]+)"|null),"msg":"ready"/;

/** A real Lampson, started from the bundle in a scratch home. Call `stop` when the test is over. */
export async function startInstallation(options: InstallationOptions = {}): Promise<Installation> {
  const installation = new Installation(options);
  try {
    await installation.start();
    return installation;
  } catch (error) {
    await installation.stop();
    throw error;
  }
}

export class Installation extends Account {
  url = '';
  readonly token: string;
  /** Where the services find each other. Client commands are not given these. */
  readonly services: Variables = {};
  /** Every run of every process, oldest first. */
  readonly runs: { name: ProcessName; program: Program }[] = [];
  readonly ports = new Map<ProcessName, string>();
  postgres?: TestServer;
  redis?: TestServer;

  constructor(private readonly options: InstallationOptions) {
    super(options);
    this.token = this.env.LAMPSON_WEB_TOKEN ??= randomUUID();
  }

  async start(): Promise<void> {
    const { mode = process.env.TEST_MODE, replicas = ['worker-1', 'worker-2'] } = this.options;
    if (mode !== 'services') {
      copyBlankPostgres(join(this.home, '.lampson/postgres'));
      this.own(this.home);
      this.url = await this.run('up');
      return;
    }
    this.postgres = await startPostgres();
    this.redis = await startRedis();
    Object.assign(this.services, {
      LAMPSON_DATABASE_URL: this.postgres.url,
      LAMPSON_REDIS_URL: this.redis.url,
      LAMPSON_GUARD_URL: 'http://127.0.0.1:0',
      LAMPSON_GUARD_TOKEN: randomUUID(),
    });
    this.services.LAMPSON_GUARD_URL = await this.run('guard');
    [this.url] = await Promise.all([this.run('api'), ...replicas.map((name) => this.run(name))]);
  }

  /** The latest run of a process. */
  process(name: ProcessName): Program {
    const run = this.runs.findLast((each) => each.name === name);
    if (!run) throw new Error(`This installation has no process "${name}".`);
    return run.program;
  }

  /** `kill -9`. */
  async kill(name: ProcessName): Promise<void> {
    await this.process(name).stop('SIGKILL');
  }

  /** Stops the process if it still runs, and starts it again at the same address. */
  async restart(name: ProcessName, flags: string[] = []): Promise<void> {
    await this.process(name).stop();
    await this.run(name, flags);
  }

  /** What every run of every process has printed. */
  logs(): string {
    return this.runs.map(({ name, program }) => `--- ${name}\n${program.stdout}${program.stderr}`).join('');
  }

  override async stop(): Promise<void> {
    await super.stop();
    await this.redis?.close();
    await this.postgres?.close();
  }

  /** Starts a process. Returns its address once it is ready, or "" for a worker. */
  async run(name: ProcessName, flags: string[] = []): Promise<string> {
    const args = name === 'up' ? ['up'] : ['serve', name.replace(/-\d+$/, '')];
    if (!name.startsWith('worker')) args.push('--port', this.ports.get(name) ?? '0');

    const program = this.launch([...args, ...flags], { env: this.services });
    this.runs.push({ name, program });
    const [, url = ''] = await program.printed(name === 'up' ? UP_READY : SERVICE_READY);
    if (url) this.ports.set(name, new URL(url).port);
    return url;
  }
}
