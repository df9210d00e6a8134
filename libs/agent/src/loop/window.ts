import { hash } from 'node:crypto';
import {
  type ChatMessage,
  IMAGE_LIMITS,
  type ImagePart,
  type Model,
  type ModelLimits,
  type Step,
  type ToolSpec,
} from '@lampson/contracts';
import { counterOf, imageTokenBound, likelyImageTokens } from '@lampson/rules';
import type { TurnContext } from '../turn.ts';
import { conversationOf, isCutShort, messagesOf } from './conversation.ts';

/** What a chat template adds: around the tools, and around each message or call. */
const TEMPLATE_TOKENS = 300;
const MESSAGE_TOKENS = 16;
/** For the sentence that goes with a result's images, or in their place. */
const IMAGE_NOTE_BYTES = 400;
/** Code and prose take 3 to 4 bytes a token. The low end makes compaction come early rather than late. */
export const BYTES_PER_TOKEN = 3;
/** The share of the window that a request and its reply may fill. The rest is for the error of the estimate. */
export const USABLE = 0.9;

/** Below this many tokens, the full prompt and tool list take too much of the window, and such models choose badly from them. */
const SMALL_WINDOW = 32_000;

export function isSmall({ limits }: Model): boolean {
  return limits.contextWindow < SMALL_WINDOW;
}

export interface ContextBudget {
  /** In tokens: the model's, or a smaller one that an overflow showed. */
  window: number;
  /** The most that one tool result, or one batch of mail, may take: about an eighth of the window. */
  chars: number;
}

export function contextBudget({ model, journal }: Pick<TurnContext, 'model' | 'journal'>): ContextBudget {
  const learned = journal.steps.flatMap((step) => (step.kind === 'compaction' && step.window ? [step.window] : []));
  const window = Math.min(model.limits.contextWindow, ...learned);
  return { window, chars: Math.max(1_500, Math.min(Math.floor(window * 0.4), 40_000)) };
}

export interface InputSize {
  /** No tokenizer makes more than one token of a byte, so this cannot be passed. Reservations use it. */
  bound: number;
  /** The likely count. The window is judged by it. */
  estimate: number;
}

/** The next request's input. What this model has already counted is taken at its count, and only the rest in bytes. */
export function inputSize(steps: readonly Step[], tools: ToolSpec[], model: ModelLimits): InputSize {
  const counter = counterOf(model);
  const at = steps.findLastIndex(
    (step) =>
      step.kind === 'compaction' ||
      (step.kind === 'reply' && step.usage !== null && step.countedBy === counter && !isCutShort(step.reply)),
  );
  const anchor = steps[at];
  const counted = anchor?.kind === 'reply' ? (anchor.usage?.input ?? 0) : 0;
  const messages = counted > 0 ? messagesOf(steps.slice(at)) : conversationOf(steps);
  // The list can grow within a turn, as after `more_tools`.
  const toolsCounted = counted > 0 && anchor?.kind === 'reply' && anchor.toolsDigest === digestOf(tools);
  const bytes = bytesOf(messages) + (toolsCounted ? 0 : TEMPLATE_TOKENS + Buffer.byteLength(JSON.stringify(tools)));
  const images = model.images ? imagesIn(messages) : [];
  return {
    bound: counted + bytes + images.reduce((sum, image) => sum + imageTokenBound(image, model), 0),
    estimate: counted + Math.ceil(bytes / BYTES_PER_TOKEN) + likelyTokensOf(images),
  };
}

export function digestOf(tools: ToolSpec[]): string {
  return hash('sha256', JSON.stringify(tools)).slice(0, 16);
}

/** The likely count for a model that sees images. */
export function tokensOf(messages: ChatMessage[]): number {
  return bytesOf(messages) / BYTES_PER_TOKEN + likelyTokensOf(imagesIn(messages));
}

/** A request holds only the latest. */
function imagesIn(messages: ChatMessage[]): ImagePart[] {
  return messages
    .flatMap((message) => (message.role === 'tool' && message.images) || [])
    .slice(-IMAGE_LIMITS.perRequest);
}

function likelyTokensOf(images: ImagePart[]): number {
  return images.reduce((sum, image) => sum + likelyImageTokens(image), 0);
}

/** Of the text alone. */
export function bytesOf(messages: ChatMessage[]): number {
  return messages.reduce((sum, message) => {
    // As JSON, since that is how some templates and gateways pass text on.
    const json = JSON.stringify(message.role === 'assistant' ? message.reply : { ...message, images: undefined });
    const bytes = Buffer.byteLength(json) + ('images' in message ? IMAGE_NOTE_BYTES : 0);
    return sum + bytes + MESSAGE_TOKENS * (message.role === 'assistant' ? 1 + message.reply.calls.length : 1);
  }, 0);
}
