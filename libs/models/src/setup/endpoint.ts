import type { ModelApi, ModelChoice, ModelOverride, ModelSettings } from '@lampson/contracts';
import { ANY_MODEL, PLAIN_PROFILE, PRESETS, type Preset, type Profile } from './presets.ts';

/** The settings name no usable model. The message says what to set. */
export class ModelSetupError extends Error {
  override name = 'ModelSetupError';
}

/** One model at one address, with all that the settings say about it. */
export interface Endpoint {
  /** `<provider>/<model>` */
  name: string;
  provider: string;
  model: string;
  baseUrl: string;
  api: ModelApi;
  key: string | undefined;
  /** Where the person sets that key, in words that fit a message. */
  keySetting: string;
  preset: Preset | undefined;
  profile: Profile;
  override: ModelOverride;
  timeoutSeconds: number;
}

/** The provider of a base URL that was given no name. */
export const UNNAMED_PROVIDER = 'custom';
const PRESET_NAMES = [...PRESETS.keys()].join(', ');

export function resolveEndpoint(settings: ModelSettings, choice: ModelChoice = {}): Endpoint {
  const defaultProvider = given(settings.provider)?.toLowerCase() ?? (given(settings.baseUrl) && UNNAMED_PROVIDER);
  const provider = given(choice.provider)?.toLowerCase() ?? defaultProvider;
  if (!provider) {
    throw new ModelSetupError(
      `No model is configured. Set LAMPSON_PROVIDER (${PRESET_NAMES}) and LAMPSON_API_KEY, ` +
        'or LAMPSON_BASE_URL and LAMPSON_MODEL for any OpenAI-compatible server.',
    );
  }

  const isDefault = provider === defaultProvider;
  const defaults: Partial<ModelSettings> = isDefault ? settings : {};
  const preset = PRESETS.get(provider);
  const ownUrl = given(defaults.baseUrl) ?? settings.addresses?.get(provider);
  const baseUrl = ownUrl ? cleanBaseUrl(ownUrl) : preset?.baseUrl;
  if (!baseUrl) {
    throw new ModelSetupError(
      `The provider "${provider}" has no address. Use a preset (${PRESET_NAMES}), ` +
        `or set LAMPSON_PROVIDER=${provider} and LAMPSON_BASE_URL.`,
    );
  }

  const { key, keySetting } = findKey(settings, provider, isDefault);
  if (!key && !ownUrl && !preset?.local)
    throw new ModelSetupError(`There is no key for ${provider}. Set ${keySetting}.`);
  if (key && /[^ -~]/.test(key)) {
    throw new ModelSetupError(
      `The key for ${provider} holds a line break or a non-ASCII character. Correct ${keySetting}.`,
    );
  }

  const model = given(choice.model) ?? given(defaults.model) ?? preset?.model ?? ANY_MODEL;
  const name = `${provider}/${model}`;
  const override = { ...entryOf(settings.overrides, model), ...entryOf(settings.overrides, name) };
  const profile = preset?.profile ?? PLAIN_PROFILE;
  const api = override.api ?? (baseUrl === preset?.baseUrl ? preset.api : undefined) ?? 'openai';
  const timeoutSeconds = override.timeout ?? settings.timeoutSeconds;
  return { name, provider, model, baseUrl, api, key, keySetting, preset, profile, override, timeoutSeconds };
}

/** A key filed under the provider's name comes first: `LAMPSON_API_KEY` may be left over from another provider. */
function findKey(settings: ModelSettings, provider: string, isDefault: boolean): Pick<Endpoint, 'key' | 'keySetting'> {
  const filedUnder = (owner: string): Pick<Endpoint, 'key' | 'keySetting'> => ({
    key: given(Object.entries(settings.keys).find(([name]) => keyVariable(name) === keyVariable(owner))?.[1]),
    keySetting: `${keyVariable(owner)} (or keys.${owner} in config.json)`,
  });
  const own = filedUnder(provider);
  const general = isDefault
    ? { key: given(settings.apiKey), keySetting: settings.keySetting ?? 'LAMPSON_API_KEY' }
    : own;
  const sibling = filedUnder(PRESETS.get(provider)?.sharesKeyWith ?? provider);
  if (own.key && own.key !== general.key) return own;
  return !general.key && sibling.key ? sibling : general;
}

function keyVariable(provider: string): string {
  return `LAMPSON_API_KEY_${provider.toUpperCase().replaceAll(/\W/g, '_')}`;
}

function cleanBaseUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new ModelSetupError(
      'LAMPSON_BASE_URL must be an http:// or https:// address, like http://127.0.0.1:1234/v1.',
    );
  }
  if (url.username || url.password) {
    throw new ModelSetupError('LAMPSON_BASE_URL must not hold a user or password. Put the key in LAMPSON_API_KEY.');
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions|\/messages)?\/?$/, '') + url.search;
}

function entryOf(overrides: ModelSettings['overrides'], name: string): ModelOverride | undefined {
  return Object.entries(overrides).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

function given(value: string | undefined): string | undefined {
  return value?.trim() || undefined;
}
