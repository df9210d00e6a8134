import { randomUUID } from 'node:crypto';
import { repeat, type Repeating } from '@lampson/queue';
import { announceWorker, LEASE_SECONDS, withdrawWorker } from '@lampson/store';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { WORKER_OPTIONS, type WorkerOptions } from './worker-options.ts';

/** Tells the other processes that a worker runs, so that they can say when none does. */
@Injectable()
export class Presence implements OnModuleInit, OnApplicationShutdown {
  private readonly id = randomUUID();
  private announcing?: Repeating;

  constructor(@Inject(WORKER_OPTIONS) private readonly options: WorkerOptions) {}

  onModuleInit(): void {
    const { store, log } = this.options;
    const announce = (): Promise<void> => announceWorker(store, this.id);
    this.announcing = repeat('Announcing the worker', (LEASE_SECONDS * 1000) / 3, log, announce);
  }

  async onApplicationShutdown(): Promise<void> {
    const { store, log } = this.options;
    await this.announcing?.stop();
    await withdrawWorker(store, this.id).catch((error: unknown) =>
      log.warn({ err: error }, 'This worker counts as present for a few seconds more'),
    );
  }
}
