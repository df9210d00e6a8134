import type { Played, Player, Wanted } from './play.ts';
import type { Sequence, Setup } from './steps.ts';

const PLAIN: Setup = { shared: false, preapprove: false, budget: 0, daily: 0 };

/** Leaves out steps, then hurry, then settings, for as long as the same check still finds something. */
export async function shrink(player: Player, failed: Played, wanted: Wanted) {
  const check = `${failed.finding!.split(':')[0]}:`;
  let least = failed;
  async function stillFails(change: Partial<Sequence>) {
    const played = await player.play(
      { ...least, ...change },
      (finding) => finding.startsWith(check) && wanted(finding),
    );
    if (played.finding) least = played;
    return played.finding !== undefined;
  }

  for (const size of [4, 1, 1]) {
    for (let end = least.steps.length; end >= size; end = Math.min(end - size, least.steps.length)) {
      await stillFails({ steps: least.steps.toSpliced(end - size, size) });
    }
  }
  if (least.steps.some(({ hurried }) => hurried)) {
    await stillFails({ steps: least.steps.map((step) => ({ ...step, hurried: undefined })) });
  }
  for (const key of Object.keys(PLAIN) as (keyof Setup)[]) {
    if (least.setup[key]) await stillFails({ setup: { ...least.setup, [key]: PLAIN[key] } });
  }
  return least;
}
