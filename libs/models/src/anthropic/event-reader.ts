import { z } from 'zod';
import { type Chunk, type Delta, figure, jsonObject, type WireUsage } from '../reply/chunk.ts';
import { readEvent } from '../reply/read-stream.ts';
import { type Block, blockSchema } from './blocks.ts';

const words = z.string().optional();

const usageSchema = z.object({
  input_tokens: figure,
  cache_read_input_tokens: figure,
  cache_creation_input_tokens: figure,
  output_tokens: figure,
});
type Figures = z.infer<typeof usageSchema>;

/** One shape for every event, because the API may add kinds of event, block and delta at any time. */
const eventSchema = z.object({
  type: z.string(),
  index: z.number().default(0),
  message: z.object({ usage: usageSchema.nullish() }).optional(),
  content_block: z.looseObject({ id: words, name: words, input: jsonObject.optional() }).optional(),
  delta: z
    .object({ text: words, partial_json: words, thinking: words, signature: words, stop_reason: z.string().nullish() })
    .optional(),
  usage: usageSchema.nullish(),
  error: z.unknown().optional(),
});
type StreamEvent = z.infer<typeof eventSchema>;

/** Reads the events of the Messages API as chat-completion chunks, so that one assembly judges every reply. */
export class EventReader {
  readonly #blocks = new Map<number, Block>();
  #figures: Figures = {};

  get blocks(): Block[] {
    return [...this.#blocks.values()];
  }

  chunkOf(data: string): Chunk | 'end' {
    const event = readEvent(eventSchema, data);
    switch (event.type) {
      case 'message_start':
        // Not reported yet: without the output, a reply that breaks off would look cheaper than it was.
        this.#figures = event.message?.usage ?? {};
        return {};
      case 'content_block_start':
        return { choices: [{ delta: this.#open(event) }] };
      case 'content_block_delta':
        return { choices: [{ delta: this.#extend(event) }] };
      case 'message_delta':
        return { choices: [{ finish_reason: event.delta?.stop_reason ?? undefined }], usage: this.#usage(event) };
      case 'message_stop':
        return 'end';
      default:
        return { error: event.error };
    }
  }

  #open({ index, content_block: opened }: StreamEvent): Delta {
    const { data: block } = blockSchema.safeParse(opened);
    if (!opened || !block) return {};
    this.#blocks.set(index, block);
    if (block.type === 'text') return { content: block.text };
    if (block.type !== 'tool_use') return {};
    // A gateway that does not stream arguments puts them here.
    const whole = Object.keys(opened.input ?? {}).length > 0 ? JSON.stringify(opened.input) : undefined;
    return { tool_calls: [{ index, id: opened.id, function: { name: opened.name, arguments: whole } }] };
  }

  #extend({ index, delta = {} }: StreamEvent): Delta {
    const block = this.#blocks.get(index);
    if (block?.type === 'tool_use') return { tool_calls: [{ index, function: { arguments: delta.partial_json } }] };
    if (block?.type === 'text') {
      block.text += delta.text ?? '';
      return { content: delta.text };
    }
    if (block?.type !== 'thinking') return {};
    block.thinking += delta.thinking ?? '';
    block.signature += delta.signature ?? '';
    return { reasoning: delta.thinking };
  }

  /** The figures are running totals, and `input_tokens` leaves out what the cache read or wrote. */
  #usage({ usage }: StreamEvent): WireUsage {
    const latest = (name: keyof Figures): number => usage?.[name] ?? this.#figures[name] ?? 0;
    const [read, written] = [latest('cache_read_input_tokens'), latest('cache_creation_input_tokens')];
    return {
      prompt_tokens: figure.parse(latest('input_tokens') + read + written),
      completion_tokens: latest('output_tokens'),
      prompt_tokens_details: { cached_tokens: read, cache_write_tokens: written },
    };
  }
}
