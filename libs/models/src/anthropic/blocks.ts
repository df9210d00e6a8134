import { z } from 'zod';

/** A reply's content block. Of a call only its place is kept, since the reply has the call itself. */
export const blockSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('thinking'), thinking: z.string(), signature: z.string().default('') }),
  z.object({ type: z.literal('redacted_thinking'), data: z.string() }),
  z.object({ type: z.literal('tool_use') }),
]);
export type Block = z.infer<typeof blockSchema>;

/** A reply with thinking, in the order it was written. `prefix` is the hash of the request that it answered. */
export const signedBlocksSchema = z.object({ prefix: z.string(), blocks: z.array(blockSchema) });
