import { type Desk, type Step, type ToolArguments, type ValidCall } from '@lampson/contracts';
import { notRun, refusalText } from '@lampson/rules';
import { roomOf } from '../loop/window.ts';
import { isSolo, type Turn } from '../turn.ts';
import { useBoard } from './board-tool.ts';
import { type FilesLeft, filesLeft } from './files-left.ts';
import { useMemory } from './memory-tool.ts';

export type TeamCall = ValidCall<'board' | 'send' | 'objective' | 'memory'>;

export function isTeamCall(call: ValidCall): call is TeamCall {
  return ['board', 'send', 'objective', 'memory'].includes(call.tool);
}

/** One transaction for all of them and their results, so that their wakes go out together. */
export async function runTeamCalls(turn: Turn, calls: TeamCall[]): Promise<void> {
  const left = calls.some((call) => concernsFiles(turn, call)) ? await filesLeft(turn) : { unlanded: [] };
  await turn.journal.commit(async (desk) => {
    const results: Step[] = [];
    for (const call of calls) results.push(resultOf(desk, call, await runTeamCall(turn, desk, call, left)));
    return results;
  });
}

/** The call is counted, and a refusal goes on record, with its result. */
export function resultOf(
  desk: Desk,
  { tool, remark }: { tool: string; remark?: string },
  text: string,
  approved = false,
): Step {
  desk.noteCall(tool, approved);
  if (text.startsWith('NOT RUN')) desk.noteRefusal(tool, text.slice(0, 1_000));
  return { kind: 'result', text: remark ? `${text}\n${remark}` : text };
}

/** Asking the guard costs a look at every copy, so it is done only where the answer is used. */
function concernsFiles({ chart, agent, layout }: Turn, { tool, args }: TeamCall): boolean {
  if (tool === 'objective') return args.action === 'done' || args.action === 'fail';
  if (tool !== 'board' || layout === 'plain' || args.action === 'list') return false;
  return args.status === 'review' || (args.status === 'done' && args.action === 'update' && chart.mayShip(agent.id));
}

function runTeamCall(turn: Turn, desk: Desk, call: TeamCall, left: FilesLeft): Promise<string> {
  switch (call.tool) {
    case 'board':
      return useBoard(call.args, { desk, agent: turn.agent.id, unlanded: left.unlanded, chars: roomOf(turn).chars });
    case 'memory':
      return useMemory(call.args, desk.memory, roomOf(turn).chars);
    case 'send':
      return send(turn, desk, call.args);
    case 'objective':
      return speakToPerson(turn, desk, call.args, left);
  }
}

async function send(turn: Turn, desk: Desk, { recipient, message, quiet }: ToolArguments<'send'>): Promise<string> {
  if (isSolo(turn)) return notRun('You work alone.', 'Use delegate, or objective ask to reach the person.');
  const sent = await desk.send(recipient, message, quiet ?? false);
  return 'refused' in sent ? refusalText(sent) : `Sent #${sent.id} to ${sent.recipient}.`;
}

async function speakToPerson(
  { agent, chart }: Turn,
  desk: Desk,
  { action, message, abandon }: ToolArguments<'objective'>,
  left: FilesLeft,
): Promise<string> {
  const boss = chart.bossOf(agent.id);
  if (boss)
    return notRun('Only the lead speaks to the person and closes the objective.', `Send it to your boss, ${boss}.`);
  switch (action) {
    case 'report':
      desk.report(message);
      return 'Reported.';
    case 'ask':
    case 'request_approval': {
      const refusal = await desk.ask(action === 'ask' ? 'question' : 'approval', message);
      return refusal ? refusalText(refusal) : 'Asked, and not answered yet. End your turn: the answer wakes you.';
    }
    case 'done':
    case 'fail': {
      const status = action === 'done' ? 'done' : 'failed';
      const refusal = await desk.finish({ status, result: message, abandon, ...left });
      return refusal ? refusalText(refusal) : `The objective is ${status}.`;
    }
  }
}
