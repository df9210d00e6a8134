import {
  type GuardRequest,
  mapText,
  textOf,
  type ValidCall,
  type WorkCall,
  type WorkOutcome,
} from '@lampson/contracts';
import { gitReadCommand, redact } from '@lampson/rules';
import { contextBudget } from '../loop/window.ts';
import type { TurnContext } from '../turn.ts';
import { nameOf } from './extension-tools.ts';
import { withLiveOutput } from './live-output.ts';
import { type Done, notApproved, ship } from './ship-tool.ts';
import { withNewInstructions } from './subfolder-instructions.ts';
import { resultOf } from './team-tools.ts';
import { needsApproval, outsideGrants } from './tool-grants.ts';

type GuardedCall = ValidCall<WorkCall['tool'] | 'ship' | 'fetch' | 'skill' | 'git_read'>;

/**
 * Runs a call through git-guard, asking the person where the guard says so. After a park or a crash the call starts
 * over here: the journal repeats the verdicts, and the guard repeats the results, under the same ids.
 */
export async function runGuardedCall(turn: TurnContext, call: GuardedCall, callId: string): Promise<void> {
  const { result, events, approved } = await throughGuard(turn, call, callId);
  const instructed = withNewInstructions(result, turn.journal.steps, contextBudget(turn).chars / 2);
  await turn.journal.append((actions) => {
    actions.noteEvents(events);
    return [
      resultOf(
        actions,
        { ...call, tool: nameOf(call) },
        mapText(instructed, (text) => redact(text, turn.secrets)),
        approved,
      ),
    ];
  });
}

function throughGuard(turn: TurnContext, call: GuardedCall, callId: string): Promise<Done> {
  const { guard, caller } = turn;
  const maxChars = contextBudget(turn).chars;
  switch (call.tool) {
    case 'ship':
      return ship(turn, call.args, callId);
    case 'fetch':
      return guard.fetch({ caller, maxChars, args: call.args });
    case 'skill':
      return guard.skill({ project: caller.project, maxChars, args: call.args });
    case 'git_read':
      return work(turn, { tool: 'bash', args: { command: gitReadCommand(call.args, caller.project) } }, callId);
    default:
      return work(turn, call, callId);
  }
}

async function work(turn: TurnContext, call: WorkCall, callId: string): Promise<Done> {
  const { guard, journal, caller } = turn;
  const earlier = journal.verdictOn(callId);
  if (earlier && earlier.status !== 'approved') return notApproved(earlier);
  const request = { caller, callId, call, maxChars: contextBudget(turn).chars };
  // A member with a copy of its own asks for the person's each time, so that what a standing approval covers is recorded.
  const standing = journal.state.standingApproval && turn.layout === 'shared' ? 'standing' : 'none';
  const run = (approval: GuardRequest<'work'>['approval']): Promise<WorkOutcome> => {
    const running = guard.work({ ...request, approval });
    return call.tool === 'bash' ? withLiveOutput(turn, callId, running) : running;
  };
  let approved = earlier !== undefined;
  let outcome = await run(earlier ? 'granted' : standing);
  if (outcome.kind === 'ask' && !earlier) {
    const { scope, summary, preview } = outcome;
    const kind = call.tool === 'call_tool' ? 'tool' : 'command';
    await journal.requestApproval({ callId, kind, scope, summary, preview, shipment: null });
    approved = true;
    outcome = await run('granted');
  }
  if (outcome.kind === 'ask') throw new Error('The guard asked again about a call that the person approved');
  if (outcome.kind === 'result') return { ...outcome, approved };

  const notGranted = !journal.verdictOn(`${callId}s`) && outsideGrants(turn, 'ship', {});
  if (notGranted) return { result: notGranted, events: [] };
  const first = await ship(turn, outcome.request, `${callId}s`, { alwaysAsk: needsApproval(turn, 'ship') });
  if (!first.shipped || outcome.remainder === null || call.tool !== 'bash') return first;
  const rest = await work(turn, { tool: 'bash', args: { ...call.args, command: outcome.remainder } }, `${callId}r`);
  return { ...rest, result: mapText(rest.result, (text) => `${textOf(first.result)}\n${text}`) };
}
