import { hash } from 'node:crypto';
import type { ChatMessage, Reply, ToolCall } from '@lampson/contracts';
import type { Endpoint } from '../setup/endpoint.ts';
import type { Profile } from '../setup/presets.ts';

export const CACHE_MARKER = { cache_control: { type: 'ephemeral' } } as const;

/** In place of a text that may not be empty. */
export const EMPTY = '(empty)';

/** Google's documented stand-in, for calls that another model wrote. */
const NO_SIGNATURE = { extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } };

export function wireMessages(messages: ChatMessage[], endpoint: Endpoint): object[] {
  const { profile, model } = endpoint;
  return messages.flatMap((message, position) => {
    switch (message.role) {
      case 'system': {
        const marked = position === 0 && profile.cacheMarkers?.system.test(model);
        return {
          role: 'system',
          content: marked ? [{ type: 'text', text: message.text, ...CACHE_MARKER }] : message.text,
        };
      }
      case 'user':
        return { role: 'user', content: message.text };
      case 'assistant':
        return wireReply(message.reply, endpoint) ?? [];
      case 'tool':
        return { role: 'tool', tool_call_id: wireId(message.callId, profile), content: message.text || EMPTY };
    }
  });
}

/** Null for a reply with neither text nor calls, which several providers refuse. */
function wireReply({ text, calls, reasoning }: Reply, { name, profile }: Endpoint): object | null {
  const said = text.trim() ? text : '';
  if (!said && calls.length === 0) return null;

  const own = reasoning?.model === name && profile.reasoning !== 'dropped';
  // The same model may have been called through the Messages API before.
  const { content: thought, signed_blocks: _otherApi, ...fields } = own ? reasoning.fields : {};
  const toolCalls = calls.map((call, position) => ({
    id: wireId(call.id, profile),
    type: 'function',
    function: wireFunction(call),
    ...(profile.signedCalls && position === 0 && NO_SIGNATURE),
    ...(own && call.extra),
  }));
  return {
    role: 'assistant',
    content: (typeof thought === 'string' ? thought + said : said) || null,
    ...(profile.reasoning === 'required' && { reasoning_content: '' }),
    ...fields,
    ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
  };
}

/** A name or arguments that a server cannot parse would fail every later request of the turn. */
export function wireFunction(call: ToolCall): Pick<ToolCall, 'name' | 'arguments'> {
  return {
    name: call.name.slice(0, 64).replaceAll(/[^\w-]/g, '_') || 'unnamed',
    arguments: call.broken ? '{}' : withoutLoneSurrogateEscapes(call.arguments),
  };
}

function wireId(id: string, { callIds }: Profile): string {
  return !callIds || callIds.test(id) ? id : standInId(id);
}

export function standInId(seed: string): string {
  return `call_${hash('sha256', seed).slice(0, 24)}`;
}

/** Pairs and the other escapes are matched only to step over them. */
function withoutLoneSurrogateEscapes(json: string): string {
  return json.replaceAll(/\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\./gi, (escape, lone) =>
    lone ? '\\ufffd' : escape,
  );
}
