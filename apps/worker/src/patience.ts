import { backoffMs } from '@lampson/rules';

/** Tries after which the person is told: about four minutes for a guard or a database that is away, and seconds for other faults. */
export const PATIENCE = { away: 50, fault: 3 };
/** Asking one of Lampson's own services costs little, and work should go on soon after it is back. */
const LONGEST_WAIT_MS = 5_000;

export function retryDelayMs(failures: number): number {
  return Math.min(backoffMs(failures), LONGEST_WAIT_MS);
}
