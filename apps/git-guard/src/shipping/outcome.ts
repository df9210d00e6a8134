import { failed, type ShipOutcome, type ToolResult } from '@lampson/contracts';
import { ToolFailure } from '../tools/failure.ts';

/** Only the person can clear it. A member that is still proposing reads `result`; after the approval they read `reason`. */
export class Obstacle extends ToolFailure {
  constructor(
    readonly reason: string,
    result: ToolResult = failed(reason),
  ) {
    super(result);
  }
}

export function notShipped(reason: string, result: ToolResult = failed(`nothing was done. ${reason}`)): ShipOutcome {
  return { kind: 'not-shipped', reason, result };
}
