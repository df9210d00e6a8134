import type { PageQuery, SizedPageQuery } from '@lampson/contracts';

const FIRST_BATCH = 4;

/** Reads in batches that double, so that it takes few queries, and never reads many more items than it gives. */
export async function readSizedPage<Item extends { id: number }>(
  { after, limit, bytes }: SizedPageQuery,
  read: (page: PageQuery) => Promise<Item[]>,
): Promise<{ items: Item[]; next?: number | null }> {
  if (bytes === undefined) return { items: await read({ after, limit }) };
  const items: Item[] = [];
  for (let size = 0, last = after; ;) {
    const wanted = Math.max(FIRST_BATCH, items.length);
    const batch = await read({ after: last, limit: wanted });
    for (const item of batch) {
      if (size >= bytes || items.length === limit) return { items, next: last };
      items.push(item);
      size += Buffer.byteLength(JSON.stringify(item));
      last = item.id;
    }
    if (batch.length < wanted) return { items, next: null };
  }
}
