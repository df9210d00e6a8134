import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ModelApi, OUTSIDE_RUNNERS, type OutsideRunner, say, type Words } from '@lampson/contracts';
import { AGENT_PROFILES } from '@lampson/rules';
import type { GuardSettings } from '../objectives/settings.ts';
import { AGENT_LIMITS, type AgentHost } from '../outside-agents/agent-process.ts';
import { findAgent } from '../outside-agents/find-agent.ts';
import { readAgents } from '../project-files/definitions.ts';
import { COMMAND_LIMITS } from '../sandbox/limits.ts';
import { Sandbox } from '../sandbox/sandbox.ts';

const LIMITS = { ...COMMAND_LIMITS, ...AGENT_LIMITS, agentQuietMs: 60_000 };

export type AgentFinding = {
  runner: OutsideRunner;
  /** The project's agents that name it. */
  usedBy: string[];
} & ({ verdict: 'missing' } | { verdict: 'works'; version: string } | { verdict: 'fails'; cause: Words });

/** Gives a stream that answers a request in that API. */
type Answer = (api: ModelApi, body: string) => Promise<string>;

/** Plays a turn of one reply with each agent that is installed, in an empty folder and with no network. */
export async function* tryAgents(
  { home, variables }: Pick<GuardSettings, 'home' | 'variables'>,
  project: string,
  answer: Answer,
): AsyncGenerator<AgentFinding> {
  const agents = [...readAgents(home, project)];
  const sandbox = new Sandbox(true, home);
  try {
    for (const runner of OUTSIDE_RUNNERS) {
      const usedBy = agents.flatMap(([id, { file }]) =>
        file.kind === 'valid' && file.value.runner === runner ? id : [],
      );
      if (!findAgent(AGENT_PROFILES[runner], sandbox)) yield { runner, usedBy, verdict: 'missing' };
      else yield { runner, usedBy, ...(await playTurn(runner, { sandbox, limits: LIMITS, variables }, answer)) };
    }
  } finally {
    sandbox.close();
  }
}

async function playTurn(
  runner: OutsideRunner,
  host: AgentHost,
  answer: Answer,
): Promise<{ verdict: 'works'; version: string } | { verdict: 'fails'; cause: Words }> {
  const { RunningAgent } = await import('../outside-agents/running-agent.ts');
  const scratch = join(host.sandbox.folder, runner);
  for (const name of ['home', 'tmp']) mkdirSync(join(scratch, name), { recursive: true });
  const [api] = AGENT_PROFILES[runner].apis;
  const model = { id: 'scripted', api, contextWindow: 200_000, maxOutput: 8_192, images: false };
  const policy = { mounts: [], cwd: '/tmp', scratch, env: {} };
  const order = { runner, model, role: 'This is a test.', tools: [], resume: false, policy };
  const agent = await RunningAgent.start(order, host, new AbortController().signal);
  if ('kind' in agent) return { verdict: 'fails', cause: agent.cause };
  try {
    let event = await agent.tell({ kind: 'prompt', text: 'Say that you are ready.' });
    if (event.kind === 'request') {
      const body = await answer(api, event.body);
      event = await agent.tell({ kind: 'reply', contentType: 'text/event-stream', body, calls: [] });
      if (event.kind === 'idle' && event.error === null) return { verdict: 'works', version: agent.version };
    }
    if (event.kind === 'gone') return { verdict: 'fails', cause: event.cause };
    const said = event.kind === 'idle' ? (event.error ?? event.said) : '';
    return { verdict: 'fails', cause: [say('runners.testFailed'), said] };
  } finally {
    await agent.stop();
  }
}
