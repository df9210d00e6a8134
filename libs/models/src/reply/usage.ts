import type { Prices, Usage } from '@lampson/contracts';
import type { WireUsage } from './chunk.ts';

export interface ReportedUsage extends Usage {
  /** The part of the uncached input that was written to the cache. */
  written: number;
}

/** Null for the zeros and blanks that some gateways send in place of figures: no request is free. */
export function readUsage(wire: WireUsage | null | undefined): ReportedUsage | null {
  if (!wire?.prompt_tokens) return null;
  const input = Math.ceil(wire.prompt_tokens);
  const details = wire.prompt_tokens_details;
  const hits = details?.cached_tokens ?? wire.prompt_cache_hit_tokens ?? wire.cached_tokens ?? 0;
  const cached = Math.floor(Math.min(hits, input));
  const completion = wire.completion_tokens ?? 0;
  const reasoning = wire.completion_tokens_details?.reasoning_tokens ?? 0;
  // xAI leaves reasoning out of the completion. The total tells, or else reasoning that the completion cannot hold.
  const outside = !wire.total_tokens && reasoning > completion ? reasoning : 0;
  const output = Math.ceil(Math.max(completion + outside, (wire.total_tokens ?? 0) - input));
  const written = Math.min(details?.cache_write_tokens ?? 0, input - cached);
  return { input, cached, output, written, ...(wire.cost !== undefined && { cost: wire.cost }) };
}

/** Cache writes have a price of their own, so the cost of a call with any cannot be told from its `Usage` later. */
export function priced(reported: ReportedUsage | null, prices: Prices | undefined): Usage | null {
  if (!reported) return null;
  const { written, ...usage } = reported;
  if (!written || usage.cost !== undefined || prices?.cache_write === undefined) return usage;
  const perMillion =
    (usage.input - usage.cached - written) * prices.input +
    written * prices.cache_write +
    usage.cached * (prices.cached_input ?? prices.input) +
    usage.output * prices.output;
  return { ...usage, cost: perMillion / 1e6 };
}
