import { failed, type ShipOutcome, type ToolResult } from '@lampson/contracts';
import { ToolFailure } from '../results/failure.ts';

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

/** A shipment cannot land as it is. The person reads `reason` if they have approved it, and the member reads `result`. */
export class ShipFailure extends ToolFailure {
  constructor(
    readonly reason: string,
    result: ToolResult,
    readonly stale = false,
  ) {
    super(result);
  }
}

export function cannotShip(reason: string, toMember: string): never {
  throw new ShipFailure(reason, failed(toMember));
}

export function failAsStale(main: string): never {
  const result = failed(`the person rewrote ${main} meanwhile, so nothing was done. Ship again.`);
  throw new ShipFailure(`${main} was rewritten after the request, so it is made anew.`, result, true);
}
