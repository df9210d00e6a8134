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

  /** Draws from a deck that is shuffled anew when it runs out, so no item is left out by chance. */
  deck<Item>(items: readonly Item[]) {
    const left: Item[] = [];
    return () => {
      if (left.length === 0) left.push(...items);
      return left.splice(this.below(left.length), 1)[0]!;
    };
  }
}
