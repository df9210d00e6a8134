import type { z } from 'zod';

export interface WireResult {
  callId: string;
  text: string;
  isError: boolean;
}

/** One element of a request's conversation, with what the gateway has to know of it. */
export interface Entry {
  wire: object;
  /** Set when the model wrote it. */
  written?: { callIds: string[]; text: string };
  /** Only the model's reply may come after it. */
  endsInput?: boolean;
  results?: WireResult[];
  /** The same element with other texts for those of its results that have one. */
  withResults?: (texts: (string | undefined)[]) => Entry;
  /** In base64. */
  images?: string[];
}

export interface WireRequest {
  model: string;
  /** All that is passed on beside the conversation, the model and the output cap. */
  fields: Record<string, unknown>;
  entries: Entry[];
  /** The tools that it offers, named as a reply's calls are. */
  toolNames: string[];
}

/**
 * One API as the gateway lets it through. Its schema names all that may pass: a field that it lacks is left out, and an
 * unknown kind of tool or content is refused. So nothing can make the provider fetch, run, recall or charge extra.
 */
export interface Wire {
  schema: z.ZodType<WireRequest>;
  userEntry(text: string): Entry;
  bodyOf(fields: WireRequest['fields'], conversation: object[], maxOutput: number): Record<string, unknown>;
}

export const IMAGE_LABEL = '[image]';
/** A provider counts a document by its pages, so its size bounds nothing. */
export const NO_DOCUMENTS = '[Lampson passes no document on to the model. Read its text with a command instead.]';
export const INLINE_IMAGE = /^data:image\/[\w.+-]+;base64,/;
