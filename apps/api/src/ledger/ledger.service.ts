import type { Entry, LedgerQuery } from '@lampson/contracts';
import { readLedger, type Store } from '@lampson/store';
import { Inject, Injectable } from '@nestjs/common';
import { STORE } from '../api-options.ts';
import { LedgerFeed } from '../events/ledger-feed.ts';

@Injectable()
export class LedgerService {
  constructor(
    @Inject(STORE) private readonly store: Store,
    private readonly feed: LedgerFeed,
  ) {}

  /** Entries after the cursor. When there are none, it waits up to `query.wait` seconds for the first. */
  async read(projectId: number, query: LedgerQuery): Promise<Entry[]> {
    const deadline = Date.now() + query.wait * 1000;
    for (;;) {
      // Listening starts before the read, so that an entry between the two is not missed.
      const { promise: worthReading, resolve } = Promise.withResolvers<void>();
      const grown = (id: number): void => {
        if (id === projectId) resolve();
      };
      this.feed.on('grown', grown).on('resumed', resolve);
      const timer = setTimeout(resolve, Math.max(0, deadline - Date.now())).unref();
      try {
        const entries = await readLedger(this.store, projectId, query);
        if (entries.length > 0 || Date.now() >= deadline) return entries;
        await worthReading;
      } finally {
        clearTimeout(timer);
        this.feed.off('grown', grown).off('resumed', resolve);
      }
    }
  }
}
