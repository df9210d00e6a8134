import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';

/** A provider's error, whichever of their shapes it came in. */
export interface ProviderError {
  /** The HTTP status or, inside a stream, the one that the error names. */
  status: number | undefined;
  /** Its `code`, `type` and `status` fields. */
  codes: string[];
  /** Its own words. */
  said: string;
  /** The whole body, for details that have no fixed place. */
  raw: string;
  retryAfterMs: number | undefined;
}

/** Bodies are matched against patterns, and no error needs more than this. */
const MAX_CHARS = 20_000;
/** A daily limit resets within this. */
const MAX_WAIT_MS = 86_400_000;
const UNIT_MS: Record<string, number> = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000 };

const word = z.union([z.string(), z.number()]).transform(String).optional().catch(undefined);
const fieldsSchema = z
  .object({
    message: word,
    detail: word,
    code: word,
    type: word,
    status: word,
    status_code: word,
    /** OpenRouter keeps the words of the host behind it here. */
    metadata: z.object({ raw: word }).optional().catch(undefined),
  })
  .partial()
  .catch({});

export function readProviderError(
  body: unknown,
  httpStatus?: number,
  headers: IncomingHttpHeaders = {},
): ProviderError {
  const error = unwrap(body);
  const { message, detail, code, type, status, status_code, metadata } = fieldsSchema.parse(error);
  const raw = (typeof error === 'string' ? error : JSON.stringify(error ?? '')).slice(0, MAX_CHARS);
  const named = [status_code, code, status].map(Number).find((it) => it >= 400 && it < 600);
  return {
    status: httpStatus ?? named,
    codes: [code, type, status].filter((it) => it !== undefined),
    said: [message ?? detail, metadata?.raw].filter(Boolean).join(': ').slice(0, MAX_CHARS) || raw,
    raw,
    retryAfterMs: retryAfterMs(raw, headers),
  };
}

/** Gemini wraps its error in an array; others in `error`, or in nothing. */
function unwrap(body: unknown): unknown {
  const first: unknown = Array.isArray(body) ? body[0] : body;
  return first && typeof first === 'object' && 'error' in first && first.error ? first.error : first;
}

function retryAfterMs(raw: string, headers: IncomingHttpHeaders): number | undefined {
  const header = headers['retry-after'] || undefined;
  const wait = [
    Number(headers['retry-after-ms'] || undefined),
    Number(header) * 1000,
    Date.parse(header ?? '') - Date.now(),
    hintedWaitMs(raw),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.min(Math.max(Math.ceil(wait), 0), MAX_WAIT_MS);
}

/** Gemini's `"retryDelay":"34s"`, or "try again in 1m2.5s" from OpenAI and Groq. */
function hintedWaitMs(raw: string): number | undefined {
  const duration = /(?:"retryDelay":"|(?:try again|retry) (?:in|after) )((?:[\d.]{1,20} ?(?:ms|[smh]))+)/i.exec(
    raw,
  )?.[1];
  if (!duration) return undefined;
  const parts = [...duration.toLowerCase().matchAll(/([\d.]+) ?(ms|[smh])/g)];
  return parts.reduce((sum, [, amount, unit = 's']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}
