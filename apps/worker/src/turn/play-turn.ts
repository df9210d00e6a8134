import { runTurn, type Turn } from '@lampson/agent';
import { GuardError, isClosed, type Setback, TurnStopped } from '@lampson/contracts';
import { ModelSetupError } from '@lampson/models';
import { backoffMs } from '@lampson/rules';
import { finishTurn, handOver, type HeldTurn, holdUp, isOutage } from '@lampson/store';
import type { WorkerOptions } from '../worker-options.ts';
import { SetupProblem, setUpTurn } from './set-up-turn.ts';
import { turnGuard } from './turn-guard.ts';

/** Tries after which the person is told: about four minutes for a guard or a database that is away, and seconds for other faults. */
const PATIENCE = { away: 50, fault: 3 };
/** Asking one of Lampson's own services costs little, and work should go on soon after it is back. */
const LONGEST_WAIT_MS = 5_000;
const PAUSE: Setback = { next: 'pause' };

/** Plays a leased turn until it ends or parks. `draining` stops it at its next step, and `signal` at once. */
export async function playTurn(
  held: HeldTurn,
  options: WorkerOptions,
  ties: Pick<Turn, 'signal' | 'draining' | 'show'>,
): Promise<void> {
  try {
    if (isClosed(held.objective.status)) throw new TurnStopped('closed');
    const guard = turnGuard(options.guard, held, ties.signal);
    const turn = await setUpTurn(held, { ...ties, guard, settings: options.settings });
    const ending = await runTurn(turn);
    const files = turn.journal.state.closed ? {} : await guard.endTurn({ seat: turn.seat });
    await finishTurn(held, { ...ending, ...files });
  } catch (error) {
    await letGo(held, error, options).catch((failure: unknown) => {
      if (!(failure instanceof TurnStopped)) throw failure;
    });
  }
}

/** Leaves the turn in a state from which it goes on, whatever stopped it. */
async function letGo(held: HeldTurn, error: unknown, { log }: WorkerOptions): Promise<void> {
  if (held.turn.status !== 'running') return;
  if (error instanceof TurnStopped) {
    if (error.reason === 'handed-over') await handOver(held);
    if (error.reason === 'closed') await finishTurn(held, { as: 'closed', note: '' });
    return;
  }
  if (error instanceof ModelSetupError) return holdUp(held, error.message, PAUSE, 'provider');
  if (error instanceof SetupProblem) return holdUp(held, error.message, PAUSE, 'setup');
  const { holdUps } = held.turn;
  const retry = (patience: number): Setback =>
    holdUps < patience ? { next: 'retry', afterMs: Math.min(backoffMs(holdUps), LONGEST_WAIT_MS) } : PAUSE;
  if (error instanceof GuardError) {
    return holdUp(held, error.message, error.code === 'unavailable' ? retry(PATIENCE.away) : PAUSE, 'setup');
  }
  if (isOutage(error)) return holdUp(held, 'The connection to Postgres was lost.', retry(PATIENCE.away), 'setup');
  const { project, objective } = held.assignment;
  log.error({ err: error, project, objective, turn: held.turn.id }, 'A turn failed');
  const cause = `${held.turn.agent}'s turn failed inside Lampson. The worker's log has the details (turn ${held.turn.id}).`;
  return holdUp(held, cause, retry(PATIENCE.fault), 'setup');
}
