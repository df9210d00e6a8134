import { hash } from 'node:crypto';

/** Random choices that a seed repeats. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 to `count - 1`. */
  below(count: number) {
    return hash('sha256', `${this.seed} ${this.throws++}`, 'buffer').readUInt32BE() % count;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)]!;
  }

  /** Deals `count` items as from a deck that is shuffled anew when it runs out, so none is left out by chance. */
  deal<Item>(items: readonly Item[], count: number) {
    const deck: Item[] = [];
    return Array.from({ length: count }, () => {
      if (deck.length === 0) deck.push(...items);
      return deck.splice(this.below(deck.length), 1)[0]!;
    });
  }
}
