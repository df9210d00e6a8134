import { z } from 'zod';
import { type Entry, IMAGE_LABEL, NO_DOCUMENTS, type Wire } from './wire.ts';

/** The least that the API takes, and it must be below the output cap. */
const LEAST_THINKING = 1_024;

/** Without its `ttl`: a write that lasts an hour costs more than is reserved. */
const cached = { cache_control: z.object({ type: z.literal('ephemeral') }).nullish() };
const text = z.object({ type: z.literal('text'), text: z.string(), ...cached });
const image = z.object({
  type: z.literal('image'),
  source: z.object({ type: z.literal('base64'), media_type: z.string(), data: z.string() }),
  ...cached,
});
const document = z.object({ type: z.literal('document') }).transform(() => textBlock(NO_DOCUMENTS));

function blocksOf<Block extends z.ZodType>(block: Block): z.ZodType<z.output<Block>[]> {
  return z.preprocess((content) => (typeof content === 'string' ? [textBlock(content)] : content), z.array(block));
}

const result = z.object({
  type: z.literal('tool_result'),
  tool_use_id: z.string(),
  content: z.union([z.string(), z.array(z.discriminatedUnion('type', [text, image, document]))]).optional(),
  is_error: z.boolean().optional(),
  ...cached,
});
const block = z.discriminatedUnion('type', [
  text,
  image,
  document,
  result,
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.unknown(), ...cached }),
  z.object({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.object({ type: z.literal('redacted_thinking'), data: z.string() }),
]);
type Block = z.output<typeof block>;
const message = z.object({ role: z.enum(['user', 'assistant', 'system']), content: blocksOf(block) });

const tool = z.object({
  type: z.literal('custom').optional(),
  name: z.string(),
  description: z.string().optional(),
  input_schema: z.looseObject({}),
  eager_input_streaming: z.boolean().optional(),
  ...cached,
});
const thinking = z.object({ type: z.string(), budget_tokens: z.number().optional(), display: z.string().optional() });

const request = z.object({
  model: z.string(),
  stream: z.literal(true),
  messages: z.array(message),
  system: blocksOf(text).optional(),
  tools: z.array(tool).optional(),
  tool_choice: z.looseObject({}).optional(),
  thinking: thinking.optional(),
  output_config: z.object({ effort: z.string().optional() }).optional(),
  // The other edits have the provider write a summary, beyond the output cap.
  context_management: z.object({ edits: z.array(z.looseObject({ type: z.string().startsWith('clear_') })) }).optional(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  mcp_servers: z.never().optional(),
  container: z.never().optional(),
});

export const messagesWire: Wire = {
  schema: request.transform(({ model, messages, ...fields }) => ({
    model,
    fields,
    entries: messages.map(entryOf),
    toolNames: fields.tools?.map(({ name }) => name) ?? [],
  })),
  userEntry: (words) => entryOf({ role: 'user', content: [textBlock(words)] }),
  bodyOf(fields, messages, maxOutput) {
    const asked = thinking.optional().parse(fields.thinking);
    if (asked?.budget_tokens === undefined || asked.budget_tokens < maxOutput) return { ...fields, messages };
    const budget_tokens = Math.floor(maxOutput * 0.75);
    if (budget_tokens >= LEAST_THINKING) return { ...fields, thinking: { ...asked, budget_tokens }, messages };
    return { ...fields, thinking: undefined, context_management: undefined, messages };
  },
};

function textBlock(words: string): { type: 'text'; text: string } {
  return { type: 'text', text: words };
}

function entryOf(wire: z.output<typeof message>): Entry {
  const { role, content } = wire;
  const results = content.filter((each) => each.type === 'tool_result');
  const inner = ({ content: given = [] }: z.output<typeof result>): Block[] =>
    typeof given === 'string' ? [textBlock(given)] : given;
  const callIds = content.flatMap((each) => (each.type === 'tool_use' ? each.id : []));
  return {
    wire,
    written: role === 'assistant' ? { callIds, text: textOf(content, '') } : undefined,
    endsInput: role === 'system',
    images: [...content, ...results.flatMap(inner)].flatMap((each) => (each.type === 'image' ? each.source.data : [])),
    results: results.map((each) => ({
      callId: each.tool_use_id,
      text: textOf(inner(each), '\n'),
      isError: each.is_error ?? false,
    })),
    withResults(texts) {
      const changed = (each: Block): Block => {
        const given = each.type === 'tool_result' ? texts[results.indexOf(each)] : undefined;
        return each.type === 'tool_result' && given !== undefined
          ? { ...each, content: given, is_error: undefined }
          : each;
      };
      return entryOf({ role, content: content.map(changed) });
    },
  };
}

function textOf(blocks: Block[], between: string): string {
  return blocks
    .flatMap((each) => (each.type === 'text' ? each.text : each.type === 'image' ? IMAGE_LABEL : []))
    .join(between);
}
