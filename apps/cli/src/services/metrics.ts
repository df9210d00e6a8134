import { createHash, timingSafeEqual } from 'node:crypto';
import type { GuardCall, Metrics } from '@lampson/contracts';
import type { JobQueue } from '@lampson/queue';
import { countWork, type Store, type WorkCounts } from '@lampson/store';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** In seconds: from a board call to a turn that runs a test suite. */
const BUCKETS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, 600];
const OPEN_OBJECTIVES = ['queued', 'active', 'waiting', 'paused'];
const OPEN_TURNS = ['queued', 'running', 'parked'];

/** One process's metrics. Nothing here runs between scrapes, unlike prom-client's default set. */
export class ProcessMetrics implements Metrics {
  private readonly registry = new Registry();
  private readonly requests = this.histogram('lampson_request_seconds', 'API requests', ['route', 'method', 'status']);
  private readonly guardCalls = this.histogram('lampson_guard_call_seconds', 'Calls to git-guard', ['call', 'outcome']);
  private readonly readers: Buffer[];
  private store?: Store;

  /** Any of `tokens` may read them. */
  constructor(tokens: (string | undefined)[]) {
    this.readers = tokens.flatMap((token) => (token ? [hashOf(`Bearer ${token}`)] : []));
  }

  request(route: string | undefined, method: string, status: number, seconds: number): void {
    const place = route ? { route, method } : { route: 'none', method: 'any' };
    this.requests.observe({ ...place, status: `${Math.floor(status / 100)}xx` }, seconds);
  }

  guardCall(call: GuardCall, outcome: string, seconds: number): void {
    this.guardCalls.observe({ call, outcome }, seconds);
  }

  /** The same queue, with its jobs counted and timed. */
  watchJobs(queue: JobQueue): JobQueue {
    const durations = this.histogram('lampson_job_seconds', 'Jobs that this worker has run', ['kind']);
    const inHand = new Gauge({ name: 'lampson_jobs', help: 'Jobs that this worker holds', registers: [this.registry] });
    return {
      ...queue,
      consume: (concurrency, handle) =>
        queue.consume(concurrency, (job) => {
          const stop = durations.startTimer({ kind: job.kind });
          inHand.inc();
          return handle(job).finally(() => {
            inHand.dec();
            stop();
          });
        }),
    };
  }

  /** Adds the whole installation's figures, which are read at each scrape. */
  watchWork(store: Store): void {
    this.store = store;
  }

  admits(authorization = ''): boolean {
    return this.readers.some((reader) => timingSafeEqual(reader, hashOf(authorization)));
  }

  async text(): Promise<string> {
    const now = new Registry();
    describeProcess(now);
    // While Postgres is away, the rest is worth the most.
    if (this.store) describeWork(now, await countWork(this.store).catch(() => null));
    return Registry.merge([this.registry, now]).metrics();
  }

  private histogram(name: string, help: string, labelNames: string[]): Histogram {
    return new Histogram({ name, help, labelNames, buckets: BUCKETS, registers: [this.registry] });
  }
}

function describeProcess(registry: Registry): void {
  const { user, system } = process.cpuUsage();
  const registers = [registry];
  new Counter({ name: 'process_cpu_seconds_total', help: 'CPU time', registers }).inc((user + system) / 1e6);
  new Gauge({ name: 'process_resident_memory_bytes', help: 'Memory', registers }).set(process.memoryUsage.rss());
  new Gauge({ name: 'process_start_time_seconds', help: 'Unix time', registers }).set(performance.timeOrigin / 1000);
}

function describeWork(registry: Registry, work: WorkCounts | null): void {
  const registers = [registry];
  new Gauge({ name: 'lampson_database_up', help: '1 when Postgres answers', registers }).set(work ? 1 : 0);
  if (!work) return;
  for (const [what, statuses] of [
    ['objectives', OPEN_OBJECTIVES],
    ['turns', OPEN_TURNS],
  ] as const) {
    const gauge = new Gauge({ name: `lampson_${what}`, help: `Open ${what}`, labelNames: ['status'], registers });
    for (const status of statuses) gauge.set({ status }, work[what].find((row) => row.status === status)?.count ?? 0);
  }
  new Gauge({ name: 'lampson_inbox_items', help: 'What waits for the person', registers }).set(work.inbox);
  new Gauge({ name: 'lampson_outbox_jobs', help: 'Jobs that the queue has not taken', registers }).set(work.outbox);
  new Counter({ name: 'lampson_tokens_total', help: 'Budget tokens spent', registers }).inc(work.tokens);
}

/** Hashes have one length, so comparing them tells nothing about a token's. */
function hashOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
