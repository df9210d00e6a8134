import { modelOptionsSchema, type ModelSetup, type SavedModel } from '@lampson/contracts';
import { sameDestination } from '@lampson/models';

/** The saved key and headers are kept only while they would go where they went before, and options only for their model. */
export function modelToSave(setup: ModelSetup, present: SavedModel | null): SavedModel {
  const { provider, model, base_url, api_key, headers, ...changed } = setup;
  const choice = { provider, model: model || undefined, baseUrl: base_url || undefined };
  const kept = present && sameDestination(present, choice) ? present : undefined;
  const options = Object.entries({ ...(kept?.model === choice.model && kept?.options), ...changed });
  return {
    ...choice,
    apiKey: api_key || kept?.apiKey,
    headers: unlessEmpty(headers === undefined ? kept?.headers : headers),
    options: modelOptionsSchema.parse(Object.fromEntries(options.filter(([, value]) => value !== null))),
  };
}

/** Saved headers that can no longer be decrypted go too, or the form could never remove them. */
function unlessEmpty(headers: SavedModel['headers']): Record<string, string> | undefined {
  return headers && Object.keys(headers).length > 0 ? headers : undefined;
}
