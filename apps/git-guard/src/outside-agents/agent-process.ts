import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { type AgentGone, say, type Words } from '@lampson/contracts';
import type { AgentSettings } from '@lampson/rules';
import type { GuardLimits } from '../objectives/settings.ts';
import { plainText } from '../results/wording.ts';
import { startJob } from '../sandbox/job.ts';
import { watchLimits } from '../sandbox/limits.ts';
import type { SandboxPolicy } from '../sandbox/policy.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { ScratchSpace } from '../sandbox/scratch-space.ts';
import { MEMBER_HOME } from '../sandbox/system-files.ts';
import { writeFiles } from '../state/disk.ts';
import type { InstalledAgent } from './find-agent.ts';

export const GATEWAY_PORT = 3129;
const STATE_NAME = '.lampson-agent';
export const STATE_FOLDER = `${MEMBER_HOME}/${STATE_NAME}`;
export const SOCKET_NAME = 'gateway.sock';
/** An agent is quiet while its commands run, and one of those may take 10 minutes. */
export const AGENT_LIMITS = { agentStartMs: 120_000, agentQuietMs: 30 * 60_000 };
const GIVEN = '/run/lampson/agent';
const PRINTED_CHARS = 500;

/** The state folder is the member's, so only its own sandbox writes there. */
const START = `[ "$1" = resume ] || rm -rf ${STATE_FOLDER}
mkdir -p ${STATE_FOLDER} && cp --remove-destination -r ${GIVEN}/home/. ${MEMBER_HOME} || exit
socat TCP-LISTEN:${GATEWAY_PORT},bind=127.0.0.1,fork,reuseaddr,nodelay UNIX-CONNECT:${GIVEN}/${SOCKET_NAME} </dev/null &>/dev/null &
until (: </dev/tcp/127.0.0.1/${GATEWAY_PORT}) 2>/dev/null; do kill -0 $! || exit; sleep 0.01; done
. "$2"; shift 2; exec "$@"`;

export interface AgentHost {
  sandbox: Sandbox;
  limits: Omit<GuardLimits, 'idleMs'>;
  /** The person's `LAMPSON_` variables. */
  variables: () => Record<string, string>;
}

export interface AgentLaunch {
  program: InstalledAgent;
  settings: AgentSettings;
  policy: SandboxPolicy;
  /** The guard's own, with the gateway's socket in it. */
  folder: string;
  resume: boolean;
}

export interface AgentProcess {
  stdin: Writable;
  stdout: Readable;
  /** Settles when it and all that it started have ended. */
  gone: Promise<AgentGone>;
  /** The first `cause` is the one that is told. */
  stop(cause?: Words): void;
}

/** The agent's own tools pass no check one by one, so the limits of a command hold for all of it together. */
export async function startAgentProcess(
  { program, settings, policy, folder, resume }: AgentLaunch,
  { sandbox, limits }: AgentHost,
  signal: AbortSignal,
): Promise<AgentProcess> {
  mkdirSync(join(folder, 'home'));
  writeFiles(join(folder, 'home'), settings.homeFiles ?? {});
  writeFiles(join(folder, 'home', STATE_NAME), settings.files);
  const confined: SandboxPolicy = {
    ...policy,
    mounts: [...program.mounts, ...policy.mounts, { kind: 'read', path: GIVEN, from: folder }],
    env: { SHELL: '/bin/bash', NO_BROWSER: '1', ...policy.env, ...pastProxies(policy.env), ...settings.env },
  };
  const argv = ['bash', '--norc', '-c', START, 'bash', resume ? 'resume' : 'new', sandbox.profile, ...program.argv];
  const job = await startJob(sandbox.launch(confined, argv), { input: 'open', errors: 'apart' }, signal);

  let stopped: Words | undefined;
  const stop = (cause?: Words): void => {
    stopped ??= cause;
    job.kill();
  };
  let [bytes, printed] = [0, ''];
  const count = (chunk: Buffer): void => {
    bytes += chunk.length;
    if (bytes > limits.outputBytes) stop(say('runners.flooded', { megabytes: limits.outputBytes / 1e6 }));
  };
  const stdout = job.stdout.pipe(new PassThrough());
  job.stdout.on('data', count);
  job.stderr?.on('data', (chunk: Buffer) => {
    count(chunk);
    printed = (printed + plainText(chunk.subarray(-PRINTED_CHARS))).slice(-PRINTED_CHARS);
  });
  const watch = watchLimits(sandbox, limits, {
    pid: job.pid,
    scratch: ScratchSpace.of(policy),
    stop: (excess) => stop(say('runners.overLimit', { excess })),
  });

  const gone = job.exited.then((code): AgentGone => {
    watch.end();
    job.stdout.destroy();
    if (stopped) return { kind: 'gone', cause: stopped, mayRetry: false };
    const how = code === null ? say('runners.killed') : say('runners.exited', { code: `${code}` });
    const output = printed.trim();
    return { kind: 'gone', cause: [how, output && say('runners.printed', { output })], mayRetry: true };
  });
  return { stdin: job.stdin ?? new PassThrough(), stdout, gone, stop };
}

/** A team's `env` may name a proxy, or its own exceptions, and the agent must still reach the gateway directly. */
function pastProxies(env: SandboxPolicy['env']): Record<string, string> {
  const hosts = [env.no_proxy, env.NO_PROXY, '127.0.0.1'].flatMap((list) => (list ? list.split(',') : []));
  const all = hosts.includes('*') ? '*' : [...new Set(hosts)].join();
  return { no_proxy: all, NO_PROXY: all };
}
