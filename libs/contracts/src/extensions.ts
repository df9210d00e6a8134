import { z } from 'zod';
import type { ToolSpec } from './model.ts';
import { schemaMessage } from './sentences/input-problems.ts';
import { say } from './sentences/sentence.ts';

export const EXTENSION_LIMITS = {
  /** Of each kind, in one folder or file. */
  extensions: 200,
  tools: 2_000,
  pluginFiles: 20_000,
  pluginBytes: 200_000_000,
  /** A plugin gets its arguments in one variable, and Linux takes 128 KB there. */
  argumentBytes: 120_000,
  /** What an extension may send for one call. */
  answerBytes: 10_000_000,
  seconds: 600,
  processesPerMember: 10,
  signInMinutes: 10,
} as const;

export const toolSettingSchema = z.enum(['auto', 'ask', 'deny']);
export type ToolSetting = z.infer<typeof toolSettingSchema>;

const extensionKindSchema = z.enum(['plugin', 'mcp', 'lsp']);
export type ExtensionKind = z.infer<typeof extensionKindSchema>;

export const extensionSchema = z.object({
  id: z.string().describe('`<kind>:<name>`'),
  kind: extensionKindSchema,
  name: z.string(),
  description: z.string(),
  file: z.string().describe('Where it is defined; "" for a preset'),
  target: z.string().describe('The command that it runs, or the address that it calls'),
  variables: z.array(z.string()).describe('The variables that it asks for'),
  allowed: z
    .record(z.string(), z.boolean())
    .default({})
    .describe('Whether each is allowed. A LAMPSON_ variable is not here, since turning it on allows that'),
  sign_in: z.enum(['needed', 'done', 'expired']).nullable().default(null).describe('Null until a server asks for one'),
  sign_in_url: z.string().optional().describe('In the answer to `redirect_url`: the page on which to sign in'),
  callback_port: z.number().optional().describe('Its client is registered for http://localhost:<port>/callback'),
  version: z.string().default('').describe('Changes with its definition and its files; "" when it is unusable'),
  status: z.enum(['on', 'off', 'changed', 'unusable']).describe('`changed`: off, since its files changed'),
  problem: z.string().nullable().describe('The cause and the fix'),
  tools: z
    .array(
      z.object({
        name: z.string(),
        description: z.string(),
        readonly: z.boolean(),
        setting: toolSettingSchema.nullable().describe("Null leaves it to each member's permission"),
      }),
    )
    .describe("An MCP server's are known once it has been on"),
});
export type Extension = z.infer<typeof extensionSchema>;

export const extensionListSchema = z.object({
  extensions: z.array(extensionSchema),
  errors: z.array(z.string()).describe('Files that could not be read'),
  warnings: z.array(z.string()),
});
export type ExtensionList = z.infer<typeof extensionListSchema>;

const webAddress = z.url({ protocol: /^https?$/, error: schemaMessage(say('input.webAddress')) }).max(10_000);

/** What is absent stays as it is. */
export const extensionChangeSchema = z.strictObject({
  enabled: z.boolean().optional(),
  version: z.string().max(200).optional().describe('The version that the person saw. Any other is refused with 409'),
  tools: z.record(z.string().max(500), toolSettingSchema.nullable()).optional(),
  allowed: z.record(z.string().max(500), z.boolean()).optional().describe('Allows variables, or takes them back'),
  redirect_url: webAddress.optional().describe('Begins a sign-in, which sends the browser back to this address'),
  callback_url: webAddress.optional().describe('Ends it: the whole address to which the browser came back'),
  sign_out: z.literal(true).optional().describe("Deletes the sign-in's tokens"),
});
export type ExtensionChange = z.output<typeof extensionChangeSchema>;

/** What a turn is offered of the extensions that are on. It is fixed when the turn begins. */
export interface ExtensionOffer {
  tools: ToolSpec[];
  /** Names the tools whose schemas did not fit, and are loaded on demand; "" when there are none. */
  onDemand: string;
}

/** An object, or its JSON as text. */
export const toolCallArguments = z
  .preprocess(
    (value, context) => {
      try {
        return typeof value === 'string' ? JSON.parse(value.trim() || '{}') : value;
      } catch {
        context.addIssue('must be a JSON object');
        return z.NEVER;
      }
    },
    z.record(z.string(), z.unknown()),
  )
  .default({});

/** The model sees `plugin_<name>_<tool>` and `mcp_<server>_<tool>`. */
export function isExtensionTool(name: string): boolean {
  return /^(?:plugin|mcp)_/.test(name);
}
