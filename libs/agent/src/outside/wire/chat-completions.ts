import { z } from 'zod';
import { type Entry, IMAGE_LABEL, INLINE_IMAGE, NO_DOCUMENTS, type Wire } from './wire.ts';

const part = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('image_url'), image_url: z.object({ url: z.string().regex(INLINE_IMAGE) }) }),
  z.object({ type: z.literal('file') }).transform(() => ({ type: 'text' as const, text: NO_DOCUMENTS })),
]);
const call = z.object({
  id: z.string(),
  type: z.literal('function'),
  function: z.object({ name: z.string(), arguments: z.string() }),
  /** Google's signature. */
  extra_content: z.unknown().optional(),
});
const message = z.object({
  role: z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
  content: z.union([z.string(), z.array(part)]).nullish(),
  reasoning_content: z.string().nullish(),
  tool_calls: z.array(call).optional(),
  tool_call_id: z.string().optional(),
});
type Message = z.output<typeof message>;

const tool = z.object({
  type: z.literal('function'),
  function: z.object({ name: z.string(), description: z.string().optional(), parameters: z.unknown() }),
});
const request = z.object({
  model: z.string(),
  stream: z.literal(true),
  messages: z.array(message),
  tools: z.array(tool).optional(),
  tool_choice: z.enum(['auto', 'none', 'required']).optional(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  n: z.literal(1).optional(),
  web_search_options: z.never().optional(),
});

export const chatCompletionsWire: Wire = {
  schema: request.transform(({ model, messages, ...fields }) => ({
    model,
    fields,
    entries: messages.map(entryOf),
    toolNames: fields.tools?.map((each) => each.function.name) ?? [],
  })),
  userEntry: (content) => entryOf({ role: 'user', content }),
  bodyOf: (fields, messages) => ({ ...fields, messages }),
};

function entryOf(wire: Message): Entry {
  const { role, content, tool_calls: calls = [], tool_call_id: callId = '' } = wire;
  const parts = typeof content === 'string' ? [{ type: 'text' as const, text: content }] : (content ?? []);
  const text = parts.map((each) => (each.type === 'text' ? each.text : IMAGE_LABEL)).join('');
  return {
    wire,
    images: parts.flatMap((each) => (each.type === 'image_url' ? each.image_url.url.replace(INLINE_IMAGE, '') : [])),
    written: role === 'assistant' ? { callIds: calls.map(({ id }) => id), text } : undefined,
    results: role === 'tool' ? [{ callId, text, isError: false }] : [],
    withResults: ([given = content]) => entryOf({ ...wire, content: given }),
  };
}
