import { z } from 'zod';
import { type Entry, IMAGE_LABEL, INLINE_IMAGE, NO_DOCUMENTS, type Wire } from './wire.ts';

const part = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['input_text', 'output_text']), text: z.string() }),
  z.object({
    type: z.literal('input_image'),
    image_url: z.string().regex(INLINE_IMAGE),
    detail: z.string().optional(),
  }),
  z.object({ type: z.literal('input_file') }).transform(() => ({ type: 'input_text' as const, text: NO_DOCUMENTS })),
]);
const content = z.union([z.string(), z.array(part)]);

const described = { name: z.string(), description: z.string().nullish() };
const plainTool = z.discriminatedUnion('type', [
  z.object({ type: z.literal('function'), ...described, parameters: z.unknown(), strict: z.boolean().nullish() }),
  z.object({ type: z.literal('custom'), ...described, format: z.unknown().optional() }),
]);
const namespace = z.object({ type: z.literal('namespace'), ...described, tools: z.array(plainTool) });
const tools = z.array(z.discriminatedUnion('type', [plainTool, namespace]));

const id = z.string().optional();
const called = { id, call_id: z.string(), name: z.string(), namespace: z.string().optional() };
const item = z.preprocess(
  (given) => (typeof given === 'object' ? { type: 'message', ...given } : given),
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('message'), id, role: z.string(), content, phase: z.string().nullish() }),
    // Without its content, an item would be looked up among those that the provider has stored.
    z.object({ type: z.literal('reasoning'), id, summary: z.unknown(), encrypted_content: z.string().nullish() }),
    z.object({ type: z.literal('function_call'), ...called, arguments: z.string() }),
    z.object({ type: z.literal('custom_tool_call'), ...called, input: z.string() }),
    z.object({
      type: z.enum(['function_call_output', 'custom_tool_call_output']),
      call_id: z.string(),
      output: content,
    }),
    z.object({ type: z.literal('additional_tools'), id, role: z.string(), tools }),
  ]),
);
type Item = z.output<typeof item>;

const word = z.string().nullish();
const request = z.object({
  model: z.string(),
  stream: z.literal(true),
  input: z.array(item),
  instructions: word,
  tools: tools.optional(),
  tool_choice: z.enum(['auto', 'none', 'required']).optional(),
  parallel_tool_calls: z.boolean().optional(),
  reasoning: z.object({ effort: word, summary: word, context: word }).nullish(),
  include: z.array(z.literal('reasoning.encrypted_content')).optional(),
  text: z.object({ verbosity: word }).optional(),
  prompt_cache_key: word,
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  previous_response_id: z.null().optional(),
  conversation: z.null().optional(),
  prompt: z.null().optional(),
});

export const responsesWire: Wire = {
  schema: request.transform(({ model, input, ...fields }) => ({
    model,
    fields,
    entries: input.filter((each) => each.type !== 'reasoning' || each.encrypted_content).map(entryOf),
    toolNames: [fields.tools ?? [], ...input.map((each) => (each.type === 'additional_tools' ? each.tools : []))]
      .flat()
      .flatMap((tool) =>
        tool.type === 'namespace' ? tool.tools.map(({ name }) => `${tool.name}__${name}`) : tool.name,
      ),
  })),
  userEntry: (text) => entryOf({ type: 'message', role: 'user', content: [{ type: 'input_text', text }] }),
  bodyOf: (fields, input) => ({ ...fields, store: false, input }),
};

function entryOf(wire: Item): Entry {
  switch (wire.type) {
    case 'message': {
      const written = wire.role === 'assistant' ? { callIds: [], text: textOf(wire.content, '') } : undefined;
      return { wire, written, images: imagesOf(wire.content) };
    }
    case 'reasoning':
      return { wire, written: { callIds: [], text: '' } };
    case 'function_call':
    case 'custom_tool_call':
      return { wire, written: { callIds: [wire.call_id], text: '' } };
    case 'function_call_output':
    case 'custom_tool_call_output':
      return {
        wire,
        images: imagesOf(wire.output),
        results: [{ callId: wire.call_id, text: textOf(wire.output, '\n'), isError: false }],
        withResults: ([output = wire.output]) => entryOf({ ...wire, output }),
      };
    case 'additional_tools':
      return { wire };
  }
}

function textOf(given: z.output<typeof content>, between: string): string {
  if (typeof given === 'string') return given;
  return given.map((each) => (each.type === 'input_image' ? IMAGE_LABEL : each.text)).join(between);
}

function imagesOf(given: z.output<typeof content>): string[] {
  if (typeof given === 'string') return [];
  return given.flatMap((each) => (each.type === 'input_image' ? each.image_url.replace(INLINE_IMAGE, '') : []));
}
