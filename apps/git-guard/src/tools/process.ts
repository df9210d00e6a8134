import { setTimeout as sleep } from 'node:timers/promises';
import { EXTENSION_LIMITS, failed, ok, type ToolArguments, type ToolResult } from '@lampson/contracts';
import { type CommandContext, type CommandRoute, wordingFor } from '@lampson/rules';
import { routeCommand } from '../commands/route-command.ts';
import { policyOf } from '../objectives/member-policy.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import { Process } from '../objectives/processes.ts';
import { fail } from '../results/failure.ts';
import { fitOutput } from '../objectives/long-output.ts';
import { runCommand } from '../sandbox/run-command.ts';
import { outputName, type ToolCall } from './tool-call.ts';

type Request = ToolArguments<'process'>;

const { processesPerMember } = EXTENSION_LIMITS;
const LOG_CHARS = 8_000;
const START_CHARS = 1_500;
const LISTED_COMMAND_CHARS = 200;
/** `start` answers once the process listens or ends, a moment after it first prints, or else after this long. */
const START_MS = 3_000;
const SETTLE_MS = 1_000;
const POLL_MS = 25;

/** Judged like a `bash` command. But it outlives the call, so it never gets the person's approval for their copy. */
export async function routeProcess({ action, command }: Request, context: CommandContext): Promise<CommandRoute> {
  if (action !== 'start' || !command) return { kind: 'run' };
  // Judged as if approved, so that the person is not asked for what would be refused after their yes.
  const { kind } = await routeCommand(command, { ...context, approval: 'granted' });
  if (kind === 'ship' || (kind === 'run-in-person-copy' && context.layout !== 'shared')) {
    const rule = "A process cannot merge, tag, push or change the person's copy.";
    return { kind: 'refuse', result: wordingFor(context).notRun(rule, 'Run that with bash.') };
  }
  // In a shared folder every command counts as one in the person's copy. A process gets that folder read-only.
  const route = await routeCommand(command, context);
  const needsPermission = route.kind === 'run-in-person-copy' || (route.kind === 'ask' && route.scope === 'objective');
  return needsPermission ? { kind: 'run' } : route;
}

export async function useProcess(call: ToolCall, request: Request): Promise<ToolResult> {
  const { turn } = call;
  switch (request.action) {
    case 'start':
      return start(call, request);
    case 'list':
      return ok(list(turn));
    case 'logs':
      return ok(await report(call, named(turn, request), LOG_CHARS));
    case 'stop': {
      const found = named(turn, request);
      await found.stop();
      turn.member.processes.delete(found.name);
      return ok(`Stopped ${found.name}.`);
    }
  }
}

async function start(call: ToolCall, { name, command }: Request): Promise<ToolResult> {
  const { turn } = call;
  if (!name || !command) fail('process start needs `name` and `command`. Send it again with both.');
  const { member, objective, project, sandbox } = turn;
  const { processes } = member;
  if (processes.get(name)?.ending === null) fail(`${name} is already running. Stop it, or use another name.`);
  if (processes.running.length >= processesPerMember) {
    fail(`you have ${processesPerMember} processes running, which is the limit. Stop one first.`);
  }
  const oldest = [...processes.values()].find(({ ending }) => ending !== null);
  if (oldest && processes.size >= 2 * processesPerMember) processes.delete(oldest.name);

  const policy = await policyOf(turn, 'read');
  const runtime = await member.runtimeFor(turn.team, policy);
  const { listeners } = runtime;
  const started = new Process(name, command, async (stop, onOutput) => {
    const signal = AbortSignal.any([stop, objective.signal]);
    const run = { text: command, limits: project.settings.limits, signal, onOutput };
    try {
      return (await runCommand(sandbox, runtime.onNetwork(policy), run)).failure ?? 'exit code 0';
    } finally {
      if (turn.layout === 'plain') project.distrustGit('unknown');
    }
  });
  processes.set(name, started);

  let deadline = Date.now() + START_MS;
  while (started.ending === null && Date.now() < deadline && runtime.listeners <= listeners) {
    if (started.hasNews) deadline = Math.min(deadline, Date.now() + SETTLE_MS);
    await sleep(POLL_MS);
  }
  const text = await report(call, started, START_CHARS);
  return started.ending === null || started.ending === 'exit code 0' ? ok(text) : failed(text);
}

async function report(call: ToolCall, found: Process, chars: number): Promise<string> {
  const { state } = found;
  const output = await fitOutput(call.turn, outputName(call), found.read(), Math.min(chars, call.maxChars / 2));
  return `${found.name} ${state}${output ? `:\n${output}` : ', and has printed nothing.'}`;
}

function list({ member }: MemberTurn): string {
  const lines = [...member.processes.values()].map(
    ({ name, state, command }) => `${name} ${state}: ${command.slice(0, LISTED_COMMAND_CHARS).toWellFormed()}`,
  );
  return lines.join('\n') || 'You have no processes.';
}

function named(turn: MemberTurn, { action, name = '' }: Request): Process {
  const found = turn.member.processes.get(name);
  return found ?? fail(`process ${action} needs the \`name\` of a process of yours.\n${list(turn)}`);
}
