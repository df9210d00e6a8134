export const PAGE_SIZE = 1_000;
/** For the lists whose items hold diffs. */
export const PAGE_BYTES = 4_000_000;

/** A page that was ended for its size has `next`. */
export interface Page<Item> {
  items: Item[];
  next?: number | null;
}

/** Continues a list that runs oldest first, page by page, to its end. */
export async function readOn<Item>(known: Item[], pageAfter: (last?: Item) => Promise<Page<Item>>): Promise<Item[]> {
  const items = [...known];
  for (;;) {
    const page = await pageAfter(items.at(-1));
    items.push(...page.items);
    if (!page.next && page.items.length < PAGE_SIZE) return items;
  }
}

/** The start of a list that can no longer change, and so is never read again. */
export function settledPart<Item>(items: Item[] | undefined, mayChange: (item: Item) => boolean): Item[] {
  const end = items?.findIndex(mayChange) ?? 0;
  return items?.slice(0, end === -1 ? undefined : end) ?? [];
}
