import { failed, ok, type ToolResult, withNotes } from '@lampson/contracts';
import type { Turn } from '../objectives/turn.ts';
import { plainText } from '../results/wording.ts';
import { Lifeline } from '../sandbox/lifeline.ts';
import { endingOf, roomIn, startProgram } from './confine.ts';
import type { Plugin } from './definition.ts';
import { sealed } from './sealed-plugin.ts';
import { secretsOf } from './secrets.ts';

/** One process for the call. Its output is the result. */
export async function runPlugin(
  turn: Turn,
  found: Plugin,
  version: string,
  tool: string,
  args: object,
): Promise<ToolResult> {
  const { plugin, mounts } = sealed(turn, found, version);
  const room = await roomIn(turn, plugin);
  room.mounts.push(...mounts);
  const secrets = {
    ...secretsOf(turn.project, plugin),
    PLUGIN_TOOL: tool,
    PLUGIN_ARGS: JSON.stringify(args),
    PLUGIN_DIR: plugin.folder,
    PLUGIN_WORKSPACE: room.cwd,
  };
  const lifeline = new Lifeline(AbortSignal.any([turn.signal, turn.objective.signal]));
  const chunks: Buffer[] = [];
  const { code, stderr } = await lifeline
    .within(plugin.seconds, () => {
      const { stdin, stdout, ended } = startProgram(turn.project, plugin, { room, secrets, lifeline });
      stdin.end();
      stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
      return ended;
    })
    .finally(() => lifeline.cut());
  const output = plainText(Buffer.concat(chunks));
  if (code === 0) return ok(output || stderr);
  return withNotes(failed(`the plugin ${plugin.name} ended with ${endingOf(code)}`), output, stderr);
}
