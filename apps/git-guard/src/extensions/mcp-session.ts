import { EXTENSION_LIMITS, failed, ok, type ToolResult } from '@lampson/contracts';
import { type CallToolResult, Client, type ContentBlock, ProtocolError } from '@modelcontextprotocol/client';
import type { Project } from '../objectives/project.ts';
import type { SandboxPolicy } from '../sandbox/policy.ts';
import { Failure, failureOf, type Watchdog } from '../sandbox/watchdog.ts';
import { startProgram } from './confine.ts';
import type { McpServer, ToolDefinition } from './definition.ts';
import { httpTransport, stdioTransport } from './mcp-transports.ts';
import { secretsOf } from './secrets.ts';

/** The watchdog enforces the time limit, so the SDK's own is set too high to matter. */
const PATIENT = { timeout: 2 * EXTENSION_LIMITS.seconds * 1000 };

export interface McpSession {
  tools: ToolDefinition[];
  call(tool: string, args: Record<string, unknown>): Promise<ToolResult>;
}

/** It lasts until the watchdog stops it. Import this file on first use: the SDK is large. */
export async function connectMcp(
  project: Project,
  server: McpServer,
  policy: SandboxPolicy,
  watchdog: Watchdog,
): Promise<McpSession> {
  const secrets = secretsOf(project, server);
  const transport = server.remote
    ? httpTransport(server.remote.url, secrets, watchdog)
    : stdioTransport(() => startProgram(project, server, { policy, secrets, watchdog }), watchdog);
  const client = new Client({ name: 'lampson', version: '1' });
  watchdog.signal.throwIfAborted();
  watchdog.signal.addEventListener('abort', () => void client.close().catch(() => {}));
  await client.connect(transport, PATIENT);
  const { tools } = await client.listTools(undefined, PATIENT);
  if (tools.length > EXTENSION_LIMITS.tools) throw new Failure(`has over ${EXTENSION_LIMITS.tools} tools`);
  return {
    tools: tools.map(({ name, description = '', inputSchema, annotations }) => ({
      name,
      description,
      parameters: inputSchema,
      readonly: annotations?.readOnlyHint === true,
    })),
    async call(name, args) {
      try {
        return resultOf(await client.callTool({ name, arguments: args }, PATIENT));
      } catch (error) {
        // A server that answers with an error is sound. After anything else, the next call connects anew.
        if (!(error instanceof ProtocolError)) watchdog.stop(failureOf(error));
        throw error;
      }
    },
  };
}

function resultOf({ content, structuredContent, isError }: CallToolResult): ToolResult {
  const text = content.map(blockText).join('\n') || (JSON.stringify(structuredContent) ?? '');
  return isError ? failed(text) : ok(text);
}

function blockText(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'resource':
      return 'text' in block.resource ? block.resource.text : `[${block.resource.uri}: binary, not shown]`;
    case 'resource_link':
      return `[${block.name}: ${block.uri}]`;
    case 'image':
    case 'audio':
      return `[${block.mimeType}, not shown]`;
  }
}
