import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { inEnglish } from '@lampson/contracts';
import { COMMAND_LIMITS } from '../sandbox/limits.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { AGENT_LIMITS } from './agent-process.ts';
import { RunningAgent } from './running-agent.ts';

const folder = mkdtempSync(join(tmpdir(), 'lampson-agent-'));
const sandbox = new Sandbox(true, join(folder, 'home'));
mkdirSync(join(folder, 'bin'));
process.env.PATH = join(folder, 'bin') + delimiter + process.env.PATH;

afterAll(() => {
  sandbox.close();
  rmSync(folder, { recursive: true });
});

/** A line of shell that answers the next request. */
const answer = (result: object) =>
  `read -r line; [[ $line =~ \\"id\\":([0-9]+) ]]; echo '{"jsonrpc":"2.0","result":${JSON.stringify(result)},"id":'\${BASH_REMATCH[1]}'}'`;
const OPENS = [answer({ protocolVersion: 1, agentInfo: { name: 'x', version: '1.19.0' } }), answer({ sessionId: 'a' })];

test.each([
  ['before its session is open', [], { agentStartMs: 200 }],
  ['after a prompt', OPENS, { agentQuietMs: 200 }],
])('an agent that hangs %s is stopped, and not tried again', async (_when, lines, limits) => {
  writeFileSync(join(folder, 'bin/opencode'), ['#!/bin/bash', ...lines, 'sleep 300'].join('\n'), { mode: 0o755 });
  const model = { id: 'm', api: 'openai' as const, contextWindow: 100_000, maxOutput: 1_000, images: false };
  const agent = await RunningAgent.start(
    { runner: 'opencode', model, role: '', tools: [], resume: false, policy: { mounts: [], cwd: '/tmp', env: {} } },
    { sandbox, limits: { ...COMMAND_LIMITS, ...AGENT_LIMITS, ...limits }, variables: () => ({}) },
    new AbortController().signal,
  );
  const event = 'kind' in agent ? agent : await agent.tell({ kind: 'prompt', text: 'Go.' });

  expect(event).toMatchObject({ kind: 'gone', mayRetry: false });
  expect(event.kind === 'gone' && inEnglish(event.cause)).toMatch(/^It asked for nothing in/);
});
