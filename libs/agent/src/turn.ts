import {
  type Activity,
  type Agent,
  type Guard,
  type Journal,
  type Layout,
  type Model,
  type Seat,
  TurnStopped,
} from '@lampson/contracts';
import type { OrgChart } from '@lampson/rules';

/** All that a member's turn is handed. */
export interface Turn {
  agent: Agent;
  chart: OrgChart;
  seat: Seat;
  layout: Layout;
  maxSteps: number;
  journal: Journal;
  model: Model;
  guard: Pick<Guard, 'work' | 'propose' | 'ship' | 'unlanded' | 'landed'>;
  /** For whoever watches. It returns at once, and may lose what it is given. */
  show: (activity: Activity) => void;
  /** Aborted, with a `TurnStopped` as its reason, when the worker has to let go. */
  signal: AbortSignal;
  /** Aborted when the worker is shutting down: the step in hand is finished, and no other begun. */
  draining: AbortSignal;
}

/** Called between steps. */
export function stopIfAsked({ signal, draining }: Turn): void {
  signal.throwIfAborted();
  if (draining.aborted) throw new TurnStopped('handed-over');
}

export const DEFAULT_STEPS = 40;
export const DEFAULT_TURN_TOKENS = 400_000;

export function turnBudget({ agent }: Turn): number {
  return agent.budget_tokens || DEFAULT_TURN_TOKENS;
}
