import { LIMITS } from '@lampson/contracts';
import { z } from 'zod';

/** Providers write an absent text as missing, null or empty. */
const text = z
  .string()
  .nullish()
  .transform((value) => value || undefined)
  .optional();

export const figure = z.number().min(0).max(LIMITS.tokens).optional().catch(undefined);

export const jsonObject = z.record(z.string(), z.unknown());

const usageSchema = z.object({
  prompt_tokens: figure,
  completion_tokens: figure,
  total_tokens: figure,
  prompt_tokens_details: z.object({ cached_tokens: figure, cache_write_tokens: figure }).nullish(),
  completion_tokens_details: z.object({ reasoning_tokens: figure }).nullish().catch(undefined),
  prompt_cache_hit_tokens: figure,
  cached_tokens: figure,
  cost: figure,
});
export type WireUsage = z.infer<typeof usageSchema>;

const callDeltaSchema = z.object({
  index: z.number().nullish(),
  id: text,
  function: z
    .object({ name: text, arguments: text.or(jsonObject.transform((value) => JSON.stringify(value))) })
    .nullish(),
  extra_content: jsonObject.nullish(),
});
export type CallDelta = z.infer<typeof callDeltaSchema>;

/** Mistral's reasoning models send content as a list of parts. */
const textParts = z.array(z.object({ text })).transform((parts) => parts.map((part) => part.text ?? '').join(''));

const deltaSchema = z.object({
  content: text.or(textParts).optional(),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  reasoning_details: z.array(jsonObject).nullish(),
  tool_calls: z.array(callDeltaSchema).nullish(),
});
export type Delta = z.infer<typeof deltaSchema>;

const choiceSchema = z.object({
  delta: deltaSchema.nullish(),
  /** In place of `delta`, from a server that does not stream. */
  message: deltaSchema.nullish(),
  finish_reason: text,
  native_finish_reason: text,
  usage: usageSchema.nullish(),
  error: z.unknown().optional(),
});

/** One event of a stream, as widely as providers read the format. */
export const chunkSchema = z.object({
  choices: z.array(choiceSchema).nullish(),
  usage: usageSchema.nullish(),
  x_groq: z.object({ usage: usageSchema.nullish() }).nullish(),
  error: z.unknown().optional(),
  /** MiniMax reports errors here, under HTTP 200. */
  base_resp: z.object({ status_code: z.number(), status_msg: text }).nullish(),
});
export type Chunk = z.infer<typeof chunkSchema>;

/** Undefined for text that is not JSON. */
export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}
