import { generate } from './generate.ts';
import { type Played, Player, type Wanted } from './play.ts';
import { shrink } from './shrink.ts';

/** A project cannot be removed from an installation, so a long run starts a new one now and then. */
const PER_INSTALLATION = 100;
const AT_ONCE = 6;

export interface Search {
  seed: string;
  first: number;
  count: number;
  /** Several objectives at once, with handoffs. */
  several?: boolean;
  wanted: Wanted;
  checkout?: string;
  shrinks?: boolean;
  onPlayed?: (played: Played, index: number) => void;
}

/**
 * Plays the seed's sequences, and gives those with a finding. With `shrinks` it stops at the first, which it shrinks, and
 * also gives any others that were under way.
 */
export async function search({ seed, first, count, several, wanted, checkout, shrinks = true, onPlayed }: Search) {
  const failures: (Played & { index: number })[] = [];
  const goesOn = () => !shrinks || failures.length === 0;
  for (let next = first; next < first + count && goesOn();) {
    const end = Math.min(next + PER_INSTALLATION, first + count);
    await withPlayer(checkout, async (player) => {
      async function playOn() {
        while (next < end && goesOn()) {
          const index = next++;
          const played = await player.play(generate(seed, index, several), wanted);
          onPlayed?.(played, index);
          if (played.finding) failures.push({ ...played, index });
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, playOn));
      const [failure] = failures;
      // An error is mostly a wait that ran out, which each attempt would repeat.
      if (failure && shrinks && !failure.finding?.startsWith('error')) {
        Object.assign(failure, await shrink(player, failure, wanted));
      }
    });
  }
  return failures;
}

export async function withPlayer<Result>(checkout: string | undefined, use: (player: Player) => Promise<Result>) {
  const player = new Player();
  try {
    await player.start(checkout);
    return await use(player);
  } finally {
    await player.stop();
  }
}

/** The finding, the sequence as JSON that `REPLAY` takes, and the end of its ledger. */
export function describeFailure({ finding, setup, steps, ledger }: Played) {
  const entries = ledger
    .filter(({ kind }) => kind !== 'spend' && !kind.startsWith('turn_'))
    .map(({ actor, kind, ref, text }) => `${actor} ${kind} ${ref}: ${text}`);
  const lines = steps.map((step) => `  ${JSON.stringify(step)}`).join(',\n');
  return [finding, `{"setup": ${JSON.stringify(setup)}, "steps": [\n${lines}\n]}`, ...entries.slice(-30)].join('\n');
}
