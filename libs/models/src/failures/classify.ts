import type { FailureKind } from '@lampson/contracts';
import type { ProviderError } from './provider-error.ts';

/** The numbers are Z.ai's, but for MiniMax's 1002, 1004, 1008 and 2049. */
const CODES = {
  invalidCall: ['tool_use_failed'],
  noCredit: ['insufficient_quota', 'exceeded_current_quota_error', 'billing_error', '1008', '1113', '1308', '1310'],
  rateLimit: ['rate_limit_exceeded', 'rate_limit_error', 'rate_limit_reached_error', '1002', '1302', '1305'],
  overflow: ['context_length_exceeded', 'exceed_context_size_error', '1261'],
  /** The last three are how a response of the Responses API fails under a policy. */
  badRequest: ['invalid_request_error', 'invalid_prompt', 'bio_policy', 'misalignment_policy_violation'],
  badKey: ['invalid_api_key', 'authentication_error', '1004', '2049'],
};

/** For providers whose code is the same for every error. */
const WORDS = {
  invalidCall: /(failed to parse|error parsing) tool call/i,
  aboveMinuteLimit: /request too large/i,
  noCredit: /insufficient (balance|credit|funds)|credit balance|(out of|available|any) credits|(usage|spending) limit/i,
  dailyLimit: /per[ -]?day/i,
  overflow:
    /context[ _](length|window|size|limit)|(prompt|input) is too long|maximum prompt length|input token count|reduce the length|exceeded model token limit/i,
  badKey: /(invalid|incorrect|valid) api[ _-]?key|api[ _-]?key (not valid|expired|invalid)/i,
  toolsOff: /--jinja|--enable-auto-tool-choice|does not support tools/i,
};

const WINDOW_PATTERNS = [
  /"n_ctx":(\d+)/,
  /(?:context|prompt) (?:length|window|size)(?: is| of)?(?: only)? \(?(\d[\d,]*)/i,
  /> (\d+) maximum/,
  /\+ \d+ > (\d+)/,
  /tokens allowed \((\d+)/,
  /\blimit:? (\d+)/i,
];

/** The order matters: a 429 can mean four things, and rate limits talk of tokens and length as overflows do. */
export function classify(error: ProviderError): FailureKind {
  const { status, said, raw, retryAfterMs } = error;
  const coded = (codes: string[]): boolean => error.codes.some((code) => codes.includes(code));

  if (status === 401) return 'bad-key';
  if (coded(CODES.invalidCall) || WORDS.invalidCall.test(said)) return 'invalid-call';
  // One request above the limit for a whole minute can never pass, so it has to shrink.
  if (status === 413 || WORDS.aboveMinuteLimit.test(said)) return 'overflow';
  // OpenRouter's 402 with a delay means that calls in flight hold the balance.
  if (status === 402) return retryAfterMs === undefined ? 'no-credit' : 'rate-limit';
  if (coded(CODES.noCredit) || WORDS.noCredit.test(said)) return 'no-credit';
  if (status === 429 || coded(CODES.rateLimit)) return WORDS.dailyLimit.test(raw) ? 'no-credit' : 'rate-limit';
  if (coded(CODES.overflow) || WORDS.overflow.test(said)) return 'overflow';
  if (status === 403 || coded(CODES.badKey) || WORDS.badKey.test(said)) return 'bad-key';
  if (hasToolsOff(error)) return 'bad-request';
  if (status === undefined) return coded(CODES.badRequest) ? 'bad-request' : 'transient';
  return status === 408 || status === 409 || status >= 500 ? 'transient' : 'bad-request';
}

/** llama.cpp reports this as a 500, though no retry can help. */
export function hasToolsOff({ said }: ProviderError): boolean {
  return WORDS.toolsOff.test(said);
}

/** Groq and OpenAI count a request's input and its output cap against the tokens of a minute. */
export function passesMinuteLimit({ said }: ProviderError): boolean {
  return WORDS.aboveMinuteLimit.test(said) && /per min|\bTPM\b/i.test(said);
}

export function namedWindow({ raw }: ProviderError): number | undefined {
  return WINDOW_PATTERNS.map((pattern) => Number(pattern.exec(raw)?.[1]?.replaceAll(',', ''))).find((it) => it > 0);
}

export function classifyFinishReason(reason: string): FailureKind {
  if (reason === 'model_context_window_exceeded') return 'overflow';
  if (reason.includes('malformed_function_call')) return 'invalid-call';
  return /content_filter|sensitive|safety|refusal|recitation|prohibited/.test(reason) ? 'bad-request' : 'transient';
}
