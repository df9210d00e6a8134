import {
  type ExtensionOffer,
  failed,
  type ToolCall,
  type ToolResult,
  type ToolSpec,
  type ValidCall,
} from '@lampson/contracts';
import { z } from 'zod';
import { briefingOf, isSolo, type TurnContext } from '../turn.ts';
import { grantsOf } from './tool-grants.ts';

/** They are offered only when some schemas did not fit. */
export const LOADERS = ['find_tools', 'call_tool'];

/** As the model is told it. Some providers refuse an object whose properties are not listed, so it is text. */
export const CALL_TOOL = z.object({ name: z.string(), arguments: z.string() });

/** From the briefing, so that the list stays the same through the turn, whatever the person changes meanwhile. */
export function extensionTools(turn: TurnContext, loaders: ToolSpec[]): ToolSpec[] {
  const { tools, onDemand } = offerOf(turn.parent ?? turn);
  const named = loaders.map((spec) =>
    spec.name === 'find_tools' ? { ...spec, description: `${spec.description} ${onDemand}` } : spec,
  );
  const loads = onDemand !== '' && mayUseSome(turn);
  return [...tools.filter(({ name }) => grantsOf(turn, name) !== null), ...(loads ? named : [])];
}

/** The names of the tools that load on demand are not known here, so a `tools` list is judged by how its entries start. */
function mayUseSome(turn: TurnContext): boolean {
  const names = turn.agent.tools?.map((entry) => (typeof entry === 'string' ? entry : entry.name));
  return !isSolo(turn) || (names?.some((name) => /^(?:plugin|mcp|\*)/.test(name)) ?? true);
}

function offerOf({ journal }: TurnContext): ExtensionOffer {
  return briefingOf(journal.steps)?.extensions ?? { tools: [], onDemand: '' };
}

/** An extension's tool may be called by its own name, whether or not its schema was offered. */
export function asLoaderCall({ name, arguments: text, broken }: ToolCall): ValidCall | ToolResult {
  if (broken)
    return failed(
      `the arguments of ${name} were ${broken === 'cut' ? 'cut short' : 'not a JSON object'}, so it did not run. Send it again.`,
    );
  return {
    tool: 'call_tool',
    args: { name: name.slice(0, 200), arguments: JSON.parse(text) as Record<string, unknown> },
  };
}

/** The name by which a `tools` list and the ledger know the call. */
export function nameOf(call: ValidCall): string {
  return call.tool === 'call_tool' ? call.args.name : call.tool;
}
