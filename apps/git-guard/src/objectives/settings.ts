import type { Log } from '@lampson/contracts';
import type { CommandLimits } from '../sandbox/limits.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

export interface GuardLimits extends CommandLimits {
  /** How long a team is idle before its clean, merged copies are reclaimed. */
  idleMs: number;
  /** How long an outside agent may take to open its session, and to ask for anything after that. */
  agentStartMs: number;
  agentQuietMs: number;
}

/** What is the same for every project of a running guard. */
export interface GuardSettings {
  /** Lampson's home, as a real path. */
  home: string;
  sandbox: Sandbox;
  limits: GuardLimits;
  log: Log;
  variables: () => Record<string, string>;
}
