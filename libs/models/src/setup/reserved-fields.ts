import type { Endpoint } from './endpoint.ts';
import { settingOf } from './overrides.ts';
import { ModelSetupError } from './setup-error.ts';

/** The fields that `body` may not set, each group with the reason. */
const RESERVED_FIELDS: [fields: RegExp, reason: string][] = [
  [
    /^(max_(completion_|output_|new_)?tokens|max_tokens_to_sample|n_predict|num_predict)$/,
    'The budget sets the output cap of each call; use max_output',
  ],
  [/^(n|n_cmpl|best_of|candidate_count)$/, 'The budget reserves for one reply to each call'],
  [/^(model|models|fallbacks)$/, 'Limits and prices belong to one model; name another in fallback'],
  [/^(messages|input|prompt|system|instructions)$/, "Lampson writes the conversation; use the agent's system"],
  [/^(tools|functions|function_call|mcp_servers)$/, "Lampson lists the tools; use the agent's file, a plugin or MCP"],
  [/^(stream|stream_options|background)$/, 'Lampson reads each reply as a stream; stream_usage turns its usage off'],
  [/^(previous_response_id|conversation)$/, 'Lampson sends the whole conversation with each call'],
];

/** These describe the request's bytes or its connection, which are Lampson's to write. */
const RESERVED_HEADER =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|(transfer|accept|content)-encoding|content-(length|type))$/;

/** Throws `ModelSetupError` for a field or a header that would defeat the budget or the protocol. */
export function refuseReserved(endpoint: Endpoint): void {
  const { override, api, headers } = endpoint;
  const refuse = (setting: string, name: string, reason: string): never => {
    throw new ModelSetupError(`Remove "${name}" from ${settingOf(setting, endpoint)}. ${reason}.`);
  };
  for (const [field, value] of Object.entries(override.body ?? {})) {
    // Some servers match a field's name in any case.
    const reason = RESERVED_FIELDS.find(([fields]) => fields.test(field.toLowerCase()))?.[1];
    if (reason) refuse('body', field, reason);
    if (api === 'responses' && (field === 'include' || (field === 'store' && value !== false))) {
      refuse('body', field, 'Lampson has nothing stored at the provider, and asks for the reasoning encrypted');
    }
  }
  const header = Object.keys(headers).find((name) => RESERVED_HEADER.test(name));
  if (header) refuse('headers', header, 'Lampson sets that header itself');
}
