import type { Job } from '@lampson/contracts';
import type { Consumer } from '@lampson/queue';
import { leaseTurn, tick } from '@lampson/store';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Leases } from './leases.ts';
import { LiveStream } from './live-stream.ts';
import { Places } from './places.ts';
import { ReplyWatch } from './reply-watch.ts';
import { SettingsWatch } from './settings-watch.ts';
import { carryOutShipment } from './shipment.ts';
import { playTurn } from './turn/play-turn.ts';
import { WORKER_OPTIONS, type WorkerOptions } from './worker-options.ts';

/** A turn mostly waits for its model, so one process holds many. One project gets at most half of them. */
const TURNS_AT_ONCE = 2_000;
/** How long a shutdown waits for model calls in flight, which are paid for, before it cuts them. */
const DRAIN_MS = 5_000;
const FAILED = 'A job failed; the sweep will add it again';

@Injectable()
export class JobRunner implements OnModuleDestroy {
  private readonly draining = new AbortController();
  private readonly places = new Places(TURNS_AT_ONCE);
  private consumer?: Consumer;

  constructor(
    @Inject(WORKER_OPTIONS) private readonly options: WorkerOptions,
    private readonly leases: Leases,
    private readonly live: LiveStream,
    private readonly replies: ReplyWatch,
    private readonly settings: SettingsWatch,
  ) {}

  async start(): Promise<void> {
    const { queue, log } = this.options;
    this.consumer = await queue.consume(TURNS_AT_ONCE, (job) =>
      this.run(job).catch((error: unknown) =>
        log.error({ err: error, job, ...(job.kind === 'turn' && { turn: job.turn }) }, FAILED),
      ),
    );
  }

  async onModuleDestroy(): Promise<void> {
    const closed = this.consumer?.close();
    this.draining.abort();
    this.options.log.info({}, 'Handing turns over');
    const deadline = setTimeout(() => this.leases.stop('handed-over'), DRAIN_MS);
    await closed?.finally(() => clearTimeout(deadline));
  }

  private async run(job: Job): Promise<void> {
    const { store, guard } = this.options;
    switch (job.kind) {
      case 'tick':
        return tick(store, job.objective, guard);
      case 'ship':
        return carryOutShipment(this.options, job.approval, this.draining.signal);
      case 'turn':
        // A turn that gets no place stays queued, and the sweep adds its job again.
        return this.places.occupy(job.project, () => this.play(job));
    }
  }

  private async play({ turn, project: projectId }: Job & { kind: 'turn' }): Promise<void> {
    const { store, log } = this.options;
    const held = await leaseTurn(store, turn, projectId);
    if (!held) return;
    const { project, objective } = held.assignment;
    const ids = { project, objective, turn, agent: held.turn.agent, fence: held.turn.fence };
    log.info(ids, 'Took a turn');
    await this.leases
      .hold(held, (signal) =>
        playTurn(held, this.options, {
          signal,
          draining: this.draining.signal,
          show: (activity) => {
            if (activity.type === 'text') this.replies.hear(turn);
            this.live.show(held, activity);
          },
        }),
      )
      .catch((error: unknown) => log.error({ err: error, ...ids }, FAILED));
    if (held.turn.parkedFor === 'retry') this.settings.noteWait();
    log.info({ ...ids, status: held.turn.status }, 'Left a turn');
  }
}
