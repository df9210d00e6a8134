import { setTimeout as sleep } from 'node:timers/promises';
import type { Team } from '@lampson/contracts';
import { bothEnds } from '@lampson/rules';
import { plainText } from '../results/wording.ts';
import { shellLine } from './job.ts';
import type { SandboxPolicy } from './policy.ts';
import { PrivateNetwork } from './private-network.ts';
import type { CommandLimits } from './limits.ts';
import { runCommand } from './run-command.ts';
import type { Sandbox } from './sandbox.ts';
import { Standby } from './standby.ts';

export type RuntimePlan = Pick<Team, 'network' | 'forward' | 'services'>;

const SERVICE_START_MS = 30_000;
/** A server listens a little before it answers. */
const SERVICE_SETTLE_MS = 1_000;
const POLL_MS = 25;
const FAILURE_CHARS = 1_000;

/** What lasts between the commands of a member, or of a check: its network, and the team's services on it. */
export class Runtime {
  /** Services that have stopped, each with the end of its output. */
  readonly failures: string[] = [];
  /** Unconfined, there is nothing to set up ahead. */
  readonly standby: Standby | undefined;
  private network: PrivateNetwork | null = null;
  private readonly services: Promise<unknown>[] = [];
  private readonly ending = new AbortController();
  private readonly signal: AbortSignal;

  private constructor(
    private readonly sandbox: Sandbox,
    signal: AbortSignal,
  ) {
    this.signal = AbortSignal.any([signal, this.ending.signal]);
    this.standby = sandbox.enforced ? new Standby(sandbox, this.signal) : undefined;
  }

  static async open(
    sandbox: Sandbox,
    plan: RuntimePlan,
    policy: SandboxPolicy,
    limits: CommandLimits,
    signal: AbortSignal,
  ): Promise<Runtime> {
    const runtime = new Runtime(sandbox, signal);
    if (sandbox.enforced) runtime.network = await PrivateNetwork.open(sandbox, plan, runtime.signal);
    for (const service of plan.services) await runtime.startService(service, policy, limits);
    return runtime;
  }

  get isOpen(): boolean {
    return !this.signal.aborted && (this.network?.isOpen ?? true);
  }

  /** How many servers listen on its loopback. Unconfined, it has none of its own. */
  get listeners(): number {
    return this.network?.listeners() ?? 0;
  }

  onNetwork(policy: SandboxPolicy): SandboxPolicy {
    return this.network?.onNetwork(policy) ?? policy;
  }

  async close(): Promise<void> {
    this.ending.abort();
    await Promise.all([this.network?.closed, ...this.services]);
  }

  /** Returns once the service listens, has returned or has failed. */
  private async startService(service: string, policy: SandboxPolicy, limits: CommandLimits): Promise<void> {
    const { network, signal } = this;
    const returned = `lampson-service-${this.services.length}`;
    // A command that leaves a daemon behind needs its sandbox kept. The socket does that, and tells that it returned.
    const keep = network ? `socat ABSTRACT-LISTEN:${returned},fork /dev/null` : 'tail -f /dev/null';
    const text = `${shellLine(['bash', '-c', service])} && exec ${keep}`;
    const listeners = network?.listeners() ?? 0;
    let running = true;
    const ended = runCommand(this.sandbox, this.onNetwork(policy), { text, limits, signal }).then(
      ({ failure, output }) => `(${failure}): ${bothEnds(plainText(output), FAILURE_CHARS)}`,
      (error: Error) => `(${error.message})`,
    );
    this.services.push(
      ended.then((how) => {
        running = false;
        this.failures.push(`The service \`${service}\` has stopped ${how}`);
      }),
    );
    let deadline = Date.now() + SERVICE_START_MS;
    while (running && Date.now() < deadline && !network?.hasAbstractSocket(returned)) {
      if (!network || network.listeners() > listeners) deadline = Math.min(deadline, Date.now() + SERVICE_SETTLE_MS);
      await sleep(POLL_MS);
    }
  }
}
