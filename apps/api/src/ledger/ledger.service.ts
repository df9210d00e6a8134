import type { Entry, LedgerQuery } from '@lampson/contracts';
import { loadProject, type ProjectRow, readLedger, type Store } from '@lampson/store';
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
  async read({ id: projectId, lastEntry }: ProjectRow, query: LedgerQuery): Promise<Entry[]> {
    const deadline = Date.now() + query.wait * 1000;
    for (let { after } = query, committed = lastEntry; ;) {
      // Listening starts before the read, so that an entry between the two is not missed.
      const { promise: worthReading, resolve } = Promise.withResolvers<void>();
      const grown = (id: number): void => {
        if (id === projectId) resolve();
      };
      this.feed.on('grown', grown).on('resumed', resolve);
      const timer = setTimeout(resolve, Math.max(0, deadline - Date.now())).unref();
      try {
        const entries = await readLedger(this.store, projectId, { ...query, after });
        if (entries.length > 0 || Date.now() >= deadline) return entries;
        // What was committed before an empty read does not pass the filter, and is not searched again.
        after = Math.max(after, committed);
        await worthReading;
        committed = (await loadProject(this.store, projectId)).lastEntry;
      } finally {
        clearTimeout(timer);
        this.feed.off('grown', grown).off('resumed', resolve);
      }
    }
  }
}
