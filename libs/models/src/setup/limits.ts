import { hash } from 'node:crypto';
import type { ModelLimits, Prices } from '@lampson/contracts';
import type { ModelPrice, PriceCalculationResult } from '@pydantic/genai-prices';
import type { Endpoint } from './endpoint.ts';
import { loadPriceList } from './load-price-list.cjs';

const DEFAULT_WINDOW = 128_000;
/** A small window keeps most of its room for the conversation. */
const OUTPUT_SHARE_OF_WINDOW = 1 / 4;
/** Twice the default cap is 16,384, the most that several common models accept. */
const CEILING_FACTOR = 2;

export function limitsOf(endpoint: Endpoint, maxTokens: number): ModelLimits {
  const { name, override, preset } = endpoint;
  const listing = findListing(endpoint);
  const contextWindow = override.context_window ?? listing?.model.context_window ?? DEFAULT_WINDOW;
  const maxOutput = override.max_output ?? Math.min(maxTokens, Math.ceil(contextWindow * OUTPUT_SHARE_OF_WINDOW));
  const outputCeiling = override.max_output ?? maxOutput * CEILING_FACTOR;
  const prices = override.prices ?? (listing && !preset?.subscription ? basePrices(listing.model_price) : undefined);
  const account = hash('sha256', `${endpoint.baseUrl} ${endpoint.key ?? ''}`).slice(0, 16);
  return { name, account, contextWindow, maxOutput, outputCeiling, uncappedReasoning: 0, prices };
}

function findListing({ preset, model, baseUrl }: Endpoint): PriceCalculationResult {
  if (preset?.listedAs) return loadPriceList().calcPrice({}, model, { providerId: preset.listedAs });
  return baseUrl.startsWith('https:') ? loadPriceList().calcPrice({}, model, { providerApiUrl: baseUrl }) : null;
}

/** Where a price rises with the length of the prompt, this is its first tier. */
function basePrices(listed: ModelPrice): Prices | undefined {
  const { input_mtok, cache_read_mtok, cache_write_mtok, output_mtok } = listed;
  const [input, cached_input, cache_write, output] = [input_mtok, cache_read_mtok, cache_write_mtok, output_mtok].map(
    (price) => (typeof price === 'object' ? price.base : price),
  );
  return input === undefined || output === undefined ? undefined : { input, cached_input, cache_write, output };
}
