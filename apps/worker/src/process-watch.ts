import { repeat, type Repeating, seldomWhenIdle } from '@lampson/queue';
import { endRest, restingMembers } from '@lampson/store';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { WORKER_OPTIONS, type WorkerOptions } from './worker-options.ts';

const WATCH_MS = 2_000;

/** Makes a resting member's round due again when one of its processes prints. */
@Injectable()
export class ProcessWatch implements OnApplicationBootstrap, OnModuleDestroy {
  private watching?: Repeating;

  constructor(@Inject(WORKER_OPTIONS) private readonly options: WorkerOptions) {}

  onApplicationBootstrap(): void {
    const look = seldomWhenIdle(this.options.store, () => this.look());
    this.watching = repeat("Looking at members' processes", WATCH_MS, this.options.log, look);
  }

  async onModuleDestroy(): Promise<void> {
    await this.watching?.stop();
  }

  private async look(): Promise<void> {
    const { store, guard, log } = this.options;
    for (const { project, agents, ...key } of await restingMembers(store.db)) {
      try {
        const printed = await guard.printed({ project, objective: key.number, agents });
        if (printed.agents.length > 0) await endRest(store, key, printed.agents);
      } catch (error) {
        log.warn({ err: error, project, objective: key.number }, "Could not look at an objective's processes");
      }
    }
  }
}
