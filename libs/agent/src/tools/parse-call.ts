import {
  isExtensionTool,
  toolArguments,
  type ToolCall,
  type ToolName,
  type ToolSpec,
  type ValidCall,
} from '@lampson/contracts';
import type { z } from 'zod';
import { oneLine } from '../text.ts';
import { asLoaderCall } from './extension-tools.ts';

/** The call with checked arguments, or the error that the model reads instead of a result. */
export function parseCall(call: ToolCall, offered: ToolSpec[]): ValidCall | string {
  if (isExtensionTool(call.name)) return asLoaderCall(call);
  if (!Object.hasOwn(toolArguments, call.name)) {
    const names = offered.map(({ name }) => name).join(', ');
    return `ERROR: there is no tool "${oneLine(call.name, 80)}". Use one of: ${names}.`;
  }
  const tool = call.name as ToolName;
  if (call.broken === 'cut') {
    return `ERROR: your reply reached its length limit inside this ${tool} call, so it did not run. Send it again, in smaller parts if it is long.`;
  }
  if (call.broken === 'invalid') {
    return `ERROR: the arguments of ${tool} are not a JSON object, so it did not run. Send it again as ${signature(tool)}.`;
  }
  // Models write null for an argument that they mean to leave out.
  const given = Object.entries(JSON.parse(call.arguments) as object).filter(([, value]) => value !== null);
  const parsed = toolArguments[tool].safeParse(Object.fromEntries(given), { error: missingArgument });
  if (parsed.success) return { tool, args: parsed.data } as ValidCall;
  const problems = parsed.error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.')}: ${message}`);
  return `ERROR: ${tool} did not run. ${problems.join('; ')}. Send it again as ${signature(tool)}.`;
}

function missingArgument({ input }: z.core.$ZodRawIssue): string | undefined {
  return input === undefined ? 'missing' : undefined;
}

function signature(tool: ToolName): string {
  const fields = Object.entries<z.ZodType>(toolArguments[tool].shape);
  return `{${fields.map(([name, schema]) => (schema.safeParse(undefined).success ? `${name}?` : name)).join(', ')}}`;
}
