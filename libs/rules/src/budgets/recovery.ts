import type { ModelFailure, Recovery } from '@lampson/contracts';

const LONGEST_WAIT_MS = 6 * 3_600_000;

/** Failures in a row that a turn waits out before the objective pauses. An interrupted call is paid for, so it gets few. */
function patience({ kind, interrupted }: ModelFailure): number {
  switch (kind) {
    case 'rate-limit':
      return 30;
    case 'transient':
      return interrupted ? 3 : 6;
    case 'unreachable':
    case 'overflow':
    case 'invalid-call':
      return 3;
    case 'bad-key':
    case 'no-credit':
    case 'bad-request':
      return 0;
  }
}

/** What follows a failed model call, after `earlier` failures since the turn's last reply. */
export function recoveryAfter(failure: ModelFailure, earlier: number, account: string): Recovery {
  if (earlier >= patience(failure)) return { next: 'pause' };
  if (failure.kind === 'overflow' || failure.kind === 'invalid-call') return { next: 'go-on' };
  const afterMs = Math.min(failure.retryAfterMs ?? backoffMs(earlier), LONGEST_WAIT_MS);
  return { next: 'retry', afterMs, sharedBy: failure.kind === 'rate-limit' ? account : undefined };
}

export function backoffMs(earlier: number): number {
  return Math.min(500 * 2 ** earlier, 60_000);
}
