import { type CommandContext, type CommandRoute, decideCommand, type ParseScript } from '@lampson/rules';
import { loadParser } from './parse-script.ts';

let parser: Promise<ParseScript> | undefined;

/** Whether a member's command runs, asks, is refused or is a `ship` request. The first call loads the grammar. */
export async function routeCommand(command: string, context: CommandContext): Promise<CommandRoute> {
  parser ??= loadParser();
  return decideCommand(command, context, await parser);
}
