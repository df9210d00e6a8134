export const PAGE_SIZE = 1_000;

/** Continues a list that runs oldest first, page by page, to its end. */
export async function readOn<Item extends { id: number }>(
  known: Item[],
  pageAfter: (id: number) => Promise<Item[]>,
): Promise<Item[]> {
  const items = [...known];
  for (;;) {
    const page = await pageAfter(items.at(-1)?.id ?? 0);
    items.push(...page);
    if (page.length < PAGE_SIZE) return items;
  }
}

/** The start of a list that can no longer change, and so is never read again. */
export function settledPart<Item>(items: Item[] | undefined, mayChange: (item: Item) => boolean): Item[] {
  const end = items?.findIndex(mayChange) ?? 0;
  return items?.slice(0, end === -1 ? undefined : end) ?? [];
}
