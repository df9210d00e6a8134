import { mapText, type ToolResult } from '@lampson/contracts';
import { unlandedWork } from '../tools/files-left.ts';
import { ship } from '../tools/ship-tool.ts';
import { needsApproval } from '../tools/tool-grants.ts';
import { briefingOf, type TurnContext } from '../turn.ts';

/**
 * Commits what a solo agent leaves behind, and asks the person to merge it. Gives what the agent has to read before it
 * may close: a failure, the person's no, or their note. Null when there is nothing of the kind.
 */
export async function proposeChanges(turn: TurnContext, callId: string): Promise<ToolResult | null> {
  const { journal } = turn;
  if (!journal.verdictOn(callId) && (await unlandedWork(turn)).length === 0) return null;
  const message = briefingOf(journal.steps)?.subject;
  const options = { unlessDenied: true, alwaysAsk: needsApproval(turn, 'ship') };
  const { result, shipped, note } = await ship(turn, { action: 'merge', message }, callId, options);
  if (shipped) return note ? mapText(result, (text) => `Lampson proposed your changes. ${text}`) : null;
  // The person may have merged them by hand.
  if ((await unlandedWork(turn)).length === 0) return null;
  return mapText(result, (text) => `Lampson proposed your changes, and they did not land. ${text}`);
}
