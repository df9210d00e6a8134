import { mkdirSync, realpathSync } from 'node:fs';
import { type Guard, type Log, type Metrics, WordedError } from '@lampson/contracts';
import type { GuardLimits } from '../objectives/settings.ts';
import { AGENT_LIMITS } from '../outside-agents/agent-process.ts';
import { applyRestore } from '../restore/apply-restore.ts';
import { sandboxProblem } from '../sandbox/probe.ts';
import { COMMAND_LIMITS } from '../sandbox/limits.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { createGuard } from './create-guard.ts';
import type { Address } from './listen.ts';
import { Projects } from './projects.ts';

export interface GuardOptions {
  home: string;
  /** False only when the person has asked for `--no-sandbox`. */
  sandbox: boolean;
  log: Log;
  metrics?: Metrics;
  /** The person's `LAMPSON_` variables, for the extensions that they turn on. */
  variables?: () => Record<string, string>;
  /** Without it, the guard is only called from this process. */
  listen?: Address;
  limits?: Partial<GuardLimits>;
}

export interface RunningGuard {
  guard: Guard;
  url: string | null;
  close(): Promise<void>;
}

const IDLE_MS = 6 * 3_600_000;

/** Rejects, with the cause and the fix, when commands cannot be confined. It never falls back to running them bare. */
export async function startGuard(options: GuardOptions): Promise<RunningGuard> {
  mkdirSync(options.home, { recursive: true });
  const home = realpathSync(options.home);
  applyRestore(home);
  const sandbox = new Sandbox(options.sandbox, home);
  const limits = { ...COMMAND_LIMITS, ...AGENT_LIMITS, idleMs: IDLE_MS, ...options.limits };
  const { log, metrics, listen: address, variables = () => ({}) } = options;
  const projects = new Projects({ home, sandbox, limits, log, variables });
  try {
    const problem = options.sandbox ? await sandboxProblem(sandbox) : null;
    if (problem) throw new WordedError(problem);
    const guard = createGuard(projects, metrics);
    // Only a guard that is a service loads the web framework.
    const app = address ? await (await import('./listen.ts')).listen(guard, address, metrics) : null;
    return {
      guard,
      url: app && (await app.getUrl()),
      async close() {
        await projects.stop();
        await app?.close();
      },
    };
  } catch (error) {
    await projects.stop();
    throw error;
  }
}
