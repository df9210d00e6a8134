import { repeat, type Repeating } from '@lampson/queue';
import { noteHeard } from '@lampson/store';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { WORKER_OPTIONS, type WorkerOptions } from './worker-options.ts';

const NOTE_MS = 2_000;

/** Records when each turn last heard from its model, so that `why` can tell a slow reply from a call that hangs. */
@Injectable()
export class ReplyWatch implements OnApplicationBootstrap, OnModuleDestroy {
  private heard = new Map<number, Date>();
  private noting?: Repeating;

  constructor(@Inject(WORKER_OPTIONS) private readonly options: WorkerOptions) {}

  onApplicationBootstrap(): void {
    const { store, log } = this.options;
    this.noting = repeat('Noting which models are replying', NOTE_MS, log, async () => {
      const { heard } = this;
      if (heard.size === 0) return;
      this.heard = new Map();
      await noteHeard(store, heard);
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.noting?.stop();
  }

  hear(turn: number): void {
    this.heard.set(turn, new Date());
  }
}
