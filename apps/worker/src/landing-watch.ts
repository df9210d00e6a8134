import { repeat, type Repeating, seldomWhenIdle } from '@lampson/queue';
import { awaitedCommits, recordLandedByHand } from '@lampson/store';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { WORKER_OPTIONS, type WorkerOptions } from './worker-options.ts';

const WATCH_MS = 2_000;

/** Notices when the person merges by hand what a task or an approval waits for. */
@Injectable()
export class LandingWatch implements OnApplicationBootstrap, OnModuleDestroy {
  private watching?: Repeating;

  constructor(@Inject(WORKER_OPTIONS) private readonly options: WorkerOptions) {}

  onApplicationBootstrap(): void {
    const look = seldomWhenIdle(this.options.store, () => this.look());
    this.watching = repeat('Looking for merges by hand', WATCH_MS, this.options.log, look);
  }

  async onModuleDestroy(): Promise<void> {
    await this.watching?.stop();
  }

  private async look(): Promise<void> {
    const { store, guard, log } = this.options;
    for (const { key, assignment, commits } of await awaitedCommits(store.db)) {
      try {
        const landed = await guard.landed({ ...assignment, commits });
        if (landed.commits.length > 0) await recordLandedByHand(store, key, landed.commits);
      } catch (error) {
        log.warn(
          { err: error, project: assignment.project, objective: assignment.objective },
          'Could not look at a project',
        );
      }
    }
  }
}
