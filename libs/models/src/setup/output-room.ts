import type { ModelLimits } from '@lampson/contracts';
import type { Endpoint } from './endpoint.ts';
import { originOf, type OutputRoom } from './presets.ts';

/** For a model of which nothing is known. 16,384 is the most that several common models accept. */
const PLAIN_ROOM: OutputRoom = { cap: 8192, ceiling: 16_384 };
/** A small window keeps most of its room for the conversation. */
const OUTPUT_SHARE_OF_WINDOW = 1 / 4;
const CEILING_FACTOR = 2;

/** The hosted models that accept less than their preset's ceiling, which the price list does not tell. */
const MOST_ACCEPTED: [models: RegExp, tokens: number][] = [
  [/^m2-her/, 2048],
  [/^(gpt-3|gpt-4($|-)|gpt-4o-2024-05-13|claude-(2|3-(haiku|sonnet|opus)))/, 4096],
  [/^(claude-3[-.]5|deepseek-(chat|coder|r1|v3)|gemini-(1|2\.0)|gemma|moonshot-v1|grok-2)/, 8192],
  [/^((meta-)?llama|mixtral|mistral|(groq\/)?compound)/, 8192],
  [/^((chat)?gpt-4o|gpt-4\.5|gpt-5.*-chat|glm-4(-|\.5v)|qwen\/|moonshotai\/|kimi-k2($|-0))/, 16_384],
  [/^grok-(3|4[-.](1|20|3|fast))/, 30_000],
  [/^claude-(opus-4($|-0|[-.]1|-2025)|4-opus)/, 32_000],
  [/^(gpt-4\.1|o1-preview|gemini-4|glm-4\.6v|minimax-(m1|text-01|01))/, 32_768],
];

/**
 * The caps of xAI and Alibaba leave reasoning out, and at xAI nothing but the window limits it. Reserving a whole window
 * would pass a turn's default budget, so this is an assumption: xAI's default cap, and above the 81,920 of Qwen 3.5.
 */
const ASSUMED_REASONING = 128_000;
const ALIBABA_HOST = /\.aliyuncs\.com$/;
const GROK_WITHOUT_REASONING = /non-reasoning|grok-2|grok-3(?!-mini)/i;

/** A `max_output` is taken as it is, since the person may know the model better than the table above does. */
export function outputRoomOf(
  endpoint: Endpoint,
  contextWindow: number,
  maxTokens: number | undefined,
): Pick<ModelLimits, 'maxOutput' | 'outputCeiling'> {
  const { max_output: own } = endpoint.override;
  if (own) return { maxOutput: own, outputCeiling: own };

  const { preset, model } = originOf(endpoint.preset, endpoint.model);
  // At Azure a model has its deployment's name, which tells nothing of what it accepts.
  const isDeployment =
    endpoint.provider === 'openai' && endpoint.baseUrl !== preset?.baseUrl && !/^(gpt-|o\d)/i.test(model);
  const room = (!isDeployment && preset?.output) || PLAIN_ROOM;
  const name = model.toLowerCase().replace(/^(ft:|models\/)/, '');
  const accepted = (preset?.output && MOST_ACCEPTED.find(([models]) => models.test(name))?.[1]) ?? Infinity;
  // An older model keeps half of what it accepts for a retry.
  const usual = Math.min(room.cap, Math.max(PLAIN_ROOM.cap, accepted / CEILING_FACTOR));
  const share = Math.ceil(contextWindow * OUTPUT_SHARE_OF_WINDOW);
  const ceiling = maxTokens ? maxTokens * CEILING_FACTOR : room.ceiling;
  return {
    maxOutput: Math.min(maxTokens ?? usual, accepted, share),
    outputCeiling: Math.min(ceiling, accepted, share * CEILING_FACTOR),
  };
}

/** Grok is known by its name too, because a gateway passes the cap on to xAI. */
export function uncappedReasoningOf({ provider, model, baseUrl, override }: Endpoint, contextWindow: number): number {
  const isGrok = provider === 'grok' || /(^|\/)grok-/i.test(model);
  const uncapped = isGrok ? !GROK_WITHOUT_REASONING.test(model) : ALIBABA_HOST.test(new URL(baseUrl).hostname);
  return override.uncapped_reasoning ?? (uncapped ? Math.min(ASSUMED_REASONING, contextWindow) : 0);
}
