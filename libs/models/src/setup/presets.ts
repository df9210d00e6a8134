import type { ModelApi } from '@lampson/contracts';

/** How one provider's dialect of chat completions differs from the others. */
export interface Profile {
  capField: 'max_tokens' | 'max_completion_tokens';
  /** Whether a model gets its own reasoning back. `required` also puts an empty one where there was none. */
  reasoning: 'returned' | 'required' | 'dropped';
  /** `basic` keeps the few JSON Schema keywords that every server takes. */
  schemas: 'full' | 'basic';
  /** The call ids that it accepts, where another provider's may not do. */
  callIds?: RegExp;
  /** It refuses a step of the history whose calls carry no thought signature. */
  signedCalls?: boolean;
  /** The models that cache only what is marked: the system prompt, and the growing conversation. */
  cacheMarkers?: { system: RegExp; conversation: RegExp };
  /** `nested` is OpenRouter's `reasoning.effort`. With `switched`, an effort of `none` is `thinking` turned off. */
  effort?: 'nested' | 'switched';
  /** Sent with every request. */
  fields?: Record<string, unknown>;
}

export interface OutputRoom {
  cap: number;
  ceiling: number;
}

export interface Preset {
  baseUrl: string;
  model: string;
  profile: Profile;
  /** What is spoken at `baseUrl`, if not chat completions. */
  api?: ModelApi;
  /** The provider's id in the price list. */
  listedAs?: string;
  /** Paid by the month, so the listed prices do not apply. */
  subscription?: boolean;
  /** What this provider's own models begin with on OpenRouter, before the slash. */
  maker?: string;
  /** It lists other makers' models, as `<maker>/<model>`. */
  resells?: boolean;
  /** The output cap of an ordinary call and of a retry, for its current models. */
  output?: OutputRoom;
  /** Another preset of the same account. */
  sharesKeyWith?: string;
  /** Needs no key, and takes one call at a time. */
  local?: boolean;
}

export const PLAIN_PROFILE: Profile = { capField: 'max_tokens', reasoning: 'returned', schemas: 'basic' };

/** What a server with a single model is asked for. It ignores the name. */
export const ANY_MODEL = 'default';

export const SHORT_PLAIN_ID = /^[\w-]{1,40}$/;

/** Reasoning counts against the cap, and OpenAI advises leaving it at least 25,000 tokens. */
const ROOM_TO_REASON: OutputRoom = { cap: 32_000, ceiling: 64_000 };

const ZAI = {
  model: 'glm-5.3-flash',
  listedAs: 'zai',
  maker: 'z-ai',
  output: ROOM_TO_REASON,
  profile: {
    ...PLAIN_PROFILE,
    schemas: 'full',
    effort: 'switched',
    // Without these Z.ai forgets earlier reasoning, and is silent for as long as it takes to write a call.
    fields: { thinking: { type: 'enabled', clear_thinking: false }, tool_stream: true },
  },
} satisfies Partial<Preset>;

export const PRESETS: ReadonlyMap<string, Preset> = new Map(
  Object.entries<Preset>({
    openai: {
      baseUrl: 'https://api.openai.com/v1',
      model: 'gpt-6.1-sol',
      listedAs: 'openai',
      // Its newer models refuse tools together with reasoning on chat completions.
      api: 'responses',
      maker: 'openai',
      output: ROOM_TO_REASON,
      profile: { ...PLAIN_PROFILE, capField: 'max_completion_tokens', schemas: 'full', callIds: SHORT_PLAIN_ID },
    },
    deepseek: {
      baseUrl: 'https://api.deepseek.com/v1',
      model: 'deepseek-flash',
      listedAs: 'deepseek',
      maker: 'deepseek',
      output: ROOM_TO_REASON,
      profile: { ...PLAIN_PROFILE, reasoning: 'required', schemas: 'full', effort: 'switched' },
    },
    glm: { ...ZAI, baseUrl: 'https://api.z.ai/api/paas/v4', sharesKeyWith: 'glm-coding' },
    'glm-coding': { ...ZAI, baseUrl: 'https://api.z.ai/api/coding/paas/v4', sharesKeyWith: 'glm', subscription: true },
    kimi: {
      baseUrl: 'https://api.moonshot.ai/v1',
      model: 'kimi-k3',
      listedAs: 'moonshotai',
      maker: 'moonshotai',
      output: ROOM_TO_REASON,
      profile: { ...PLAIN_PROFILE, reasoning: 'required' },
    },
    groq: {
      baseUrl: 'https://api.groq.com/openai/v1',
      model: 'openai/gpt-oss-120b',
      listedAs: 'groq',
      // Groq counts the cap against the tokens of a minute, of which its free tier has 8,000.
      output: { cap: 4096, ceiling: 32_768 },
      profile: { capField: 'max_completion_tokens', reasoning: 'dropped', schemas: 'full' },
    },
    grok: {
      baseUrl: 'https://api.x.ai/v1',
      model: 'grok-4.7',
      listedAs: 'x-ai',
      maker: 'x-ai',
      output: ROOM_TO_REASON,
      profile: PLAIN_PROFILE,
    },
    openrouter: {
      baseUrl: 'https://openrouter.ai/api/v1',
      model: 'deepseek/deepseek-v4.1-flash',
      listedAs: 'openrouter',
      resells: true,
      profile: {
        ...PLAIN_PROFILE,
        effort: 'nested',
        cacheMarkers: { system: /^~?(anthropic|qwen)\//, conversation: /^~?anthropic\// },
      },
    },
    anthropic: {
      baseUrl: 'https://api.anthropic.com/v1',
      model: 'claude-sonnet-5-5',
      listedAs: 'anthropic',
      maker: 'anthropic',
      output: ROOM_TO_REASON,
      api: 'anthropic',
      profile: { ...PLAIN_PROFILE, schemas: 'full', callIds: SHORT_PLAIN_ID },
    },
    minimax: {
      baseUrl: 'https://api.minimax.io/v1',
      model: 'MiniMax-M3',
      listedAs: 'minimax',
      maker: 'minimax',
      output: ROOM_TO_REASON,
      profile: { ...PLAIN_PROFILE, capField: 'max_completion_tokens' },
    },
    gemini: {
      baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
      model: 'gemini-flash-latest',
      listedAs: 'google',
      maker: 'google',
      output: ROOM_TO_REASON,
      profile: { ...PLAIN_PROFILE, signedCalls: true },
    },
    ollama: {
      baseUrl: 'http://127.0.0.1:11434/v1',
      model: 'qwen3-coder',
      local: true,
      // Told nothing, Ollama's /v1 puts 1 in place of the model's own temperature and top_p, and small models miswrite calls.
      profile: { ...PLAIN_PROFILE, fields: { temperature: 0.2, top_p: 0.95 } },
    },
    // Not llama-server's own default of 8080, which is Lampson's port.
    llamacpp: { baseUrl: 'http://127.0.0.1:8081/v1', model: ANY_MODEL, local: true, profile: PLAIN_PROFILE },
  }),
);

/** The preset of the company that makes a model, and the model's name there. A reseller's other models have none. */
export function originOf(preset: Preset | undefined, model: string): { preset?: Preset; model: string } {
  if (!preset?.resells) return { preset, model };
  // OpenRouter writes an alias with a leading tilde, and a variant after a colon.
  const [, maker, ownName = model] = /^~?([^/]+)\/([^:]+)/.exec(model.toLowerCase()) ?? [];
  return { preset: maker ? [...PRESETS.values()].find((each) => each.maker === maker) : undefined, model: ownName };
}
