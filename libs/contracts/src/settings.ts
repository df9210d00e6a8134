import { z } from 'zod';

const positive = z.number().int().positive();

/** Dollars for a million tokens. */
const pricesSchema = z.object({
  input: z.number().min(0),
  cached_input: z.number().min(0).optional(),
  /** For input that is written to the cache, in place of `input`. */
  cache_write: z.number().min(0).optional(),
  output: z.number().min(0),
});
export type Prices = z.infer<typeof pricesSchema>;

/** One entry of `models` in `config.json`, under the key `<model>` or `<provider>/<model>`. */
export const modelOverrideSchema = z.looseObject({
  context_window: positive.optional(),
  max_output: positive.optional(),
  timeout: z.number().positive().optional(),
  concurrency: positive.optional(),
  prices: pricesSchema.optional(),
  /** False for a gateway that refuses `stream_options`. */
  stream_usage: z.boolean().optional(),
  /** Further fields of the request. */
  body: z.record(z.string(), z.unknown()).optional(),
  /** Chat completions or Anthropic's Messages, where the address does not tell. */
  api: z.enum(['openai', 'anthropic']).optional(),
});
export type ModelOverride = z.infer<typeof modelOverrideSchema>;
export type ModelApi = NonNullable<ModelOverride['api']>;

export interface ModelSettings {
  provider?: string;
  model?: string;
  /** The address and key of the default provider. No other provider is sent them. */
  baseUrl?: string;
  apiKey?: string;
  /** Where the person sets `apiKey`, when that is not `LAMPSON_API_KEY`. */
  keySetting?: string;
  keys: Record<string, string>;
  /** The addresses of providers other than the default, where a preset's will not do. */
  addresses?: ReadonlyMap<string, string>;
  maxTokens: number;
  timeoutSeconds: number;
  overrides: Record<string, ModelOverride>;
}

/** What a worker reads anew for each turn, so that a corrected key needs no restart. */
export interface TurnSettings {
  models: ModelSettings;
  timeZone: string;
  /** The step limit of agents whose file sets none. */
  maxSteps?: number;
  /** A daily cap for the whole installation; 0 is none. */
  dailyTokens: number;
  /** Lampson's own tokens, to keep out of tool results along with the model keys. */
  secrets?: string[];
}

export interface SavedModel {
  provider: string;
  model?: string;
  baseUrl?: string;
  /** Null when one was saved and cannot be decrypted. */
  apiKey?: string | null;
}

/** What the person set through the API. Null leaves a setting to the environment. */
export interface SavedSettings {
  model: SavedModel | null;
  dailyTokens: number | null;
}

/** The part of a logger that the services use. pino satisfies it. */
export interface Log {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}
