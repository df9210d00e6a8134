import { TurnStopped } from '@lampson/contracts';
import { repeat, type Repeating } from '@lampson/queue';
import { type HeldTurn, LEASE_SECONDS, renewLeases } from '@lampson/store';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { WORKER_OPTIONS, type WorkerOptions } from './worker-options.ts';

/** Keeps the leases of this worker's turns alive, and tells a turn when it has to let go. */
@Injectable()
export class Leases implements OnApplicationShutdown {
  private readonly held = new Map<HeldTurn, AbortController>();
  private renewal?: Repeating;

  constructor(@Inject(WORKER_OPTIONS) private readonly options: WorkerOptions) {}

  async start(): Promise<void> {
    const { store, log } = this.options;
    await store.listen('cancelled', (id) => this.stop('closed', ({ objective }) => objective.id === Number(id)));
    this.renewal = repeat('Renewing leases', (LEASE_SECONDS * 1000) / 4, log, async () => {
      const lost = new Set(this.held.size > 0 ? await renewLeases(store, [...this.held.keys()]) : []);
      this.stop('lease-lost', (turn) => lost.has(turn));
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.renewal?.stop();
  }

  async hold(turn: HeldTurn, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    this.held.set(turn, controller);
    await work(controller.signal).finally(() => this.held.delete(turn));
  }

  stop(reason: TurnStopped['reason'], which: (turn: HeldTurn) => boolean = () => true): void {
    for (const [turn, controller] of this.held) if (which(turn)) controller.abort(new TurnStopped(reason));
  }
}
