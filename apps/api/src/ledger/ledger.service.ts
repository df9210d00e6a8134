import { EventEmitter } from 'node:events';
import type { Entry, LedgerQuery } from '@lampson/contracts';
import { readLedger, type Store } from '@lampson/store';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { STORE } from '../api-options.ts';

@Injectable()
export class LedgerService implements OnModuleInit {
  /** Emits a project's id when any process has added to its ledger. */
  private readonly grown = new EventEmitter().setMaxListeners(0);

  constructor(@Inject(STORE) private readonly store: Store) {}

  async onModuleInit(): Promise<void> {
    await this.store.listen('ledger', (projectId) => this.grown.emit(projectId));
  }

  /** Entries after the cursor. When there are none, it waits up to `query.wait` seconds for the first. */
  async read(projectId: number, query: LedgerQuery): Promise<Entry[]> {
    const deadline = Date.now() + query.wait * 1000;
    for (;;) {
      // Listening starts before the read, so that an entry between the two is not missed.
      const { promise: worthReading, resolve } = Promise.withResolvers<void>();
      this.grown.once(String(projectId), resolve);
      const timer = setTimeout(resolve, Math.max(0, deadline - Date.now())).unref();
      try {
        const entries = await readLedger(this.store, projectId, query);
        if (entries.length > 0 || Date.now() >= deadline) return entries;
        await worthReading;
      } finally {
        clearTimeout(timer);
        this.grown.off(String(projectId), resolve);
      }
    }
  }
}
