import { type Attend, attendInPlace } from '../follow/attend.ts';

/**
 * Stands in for the person under `--yes` and without a terminal, but only for the scratch repository: a push or a
 * question is not the demo's to answer. No other terminal knows the scratch home, so nothing can be left for later.
 */
export function demoAttendant(yes: boolean): Attend {
  return async (screen, item, watching) => {
    const reason = yes ? 'You gave --yes' : 'There is no terminal';
    if (item.approval?.scope === 'objective' && (yes || !screen.canAsk)) {
      screen.print('', `${reason}, so the demo itself approves this for the objective.`);
      await watching.api.decide(item.id, { decision: 'approve' });
      return 'answered';
    }
    if (screen.canAsk) {
      const outcome = await attendInPlace(screen, item, watching);
      return outcome === 'later' ? 'quit' : outcome;
    }
    screen.print('', 'There is no terminal to answer this, so the demo stops.');
    return 'quit';
  };
}
