import { LAMPSON, type Recovery } from '@lampson/contracts';
import { shareWait } from '../budgets/provider-wait.ts';
import type { TurnChange } from '../changes/turn-change.ts';
import { ask } from '../questions/questions.ts';
import type { AwaitedModel } from '../schema/index.ts';

export function parkIfPaused(turn: TurnChange): boolean {
  const paused = turn.objective.row.status === 'paused';
  if (paused) turn.park({ parkedFor: 'pause' }, 'for the objective to resume');
  return paused;
}

/** Does what a failure calls for. `kind` is what the person's inbox calls it if it comes to a pause. */
export async function recover(
  turn: TurnChange,
  cause: string,
  recovery: Recovery,
  kind: 'provider' | 'setup',
  awaited?: AwaitedModel,
): Promise<void> {
  const { objective, row } = turn;
  const count = kind === 'provider' ? 'failures' : 'interruptions';
  turn.set({ [count]: recovery.next === 'pause' ? 0 : row[count] + 1 });
  switch (recovery.next) {
    case 'go-on':
      return;
    case 'retry': {
      const resumeAt = new Date(Number(objective.project.now) + recovery.afterMs);
      if (recovery.sharedBy) await shareWait(turn, recovery.sharedBy, resumeAt);
      turn.park(
        { parkedFor: 'retry', resumeAt, retryCause: { ...awaited, rateLimit: recovery.sharedBy !== undefined, cause } },
        `${Math.ceil(recovery.afterMs / 1000)} s to try again: ${cause}`,
      );
      return;
    }
    case 'pause':
      // A provider's failure touches nothing that is stored. Of any other, that is not known here.
      await ask(objective, {
        kind,
        requester: LAMPSON,
        text: `${cause}\n${kind === 'provider' ? 'Nothing is lost. ' : ''}Reply to resume.`,
      });
      parkIfPaused(turn);
  }
}
