import type {
  Installation,
  ModelSetup,
  ModelVerdict,
  SavedModel,
  SavedSettings,
  SettingsChange,
} from '@lampson/contracts';
import {
  ModelSetupError,
  openModel,
  probeModel,
  PROVIDERS,
  resolveEndpoint,
  sameDestination,
  withSaved,
} from '@lampson/models';
import { readSavedSettings, Rejection, saveSettings } from '@lampson/store';
import { Inject, Injectable } from '@nestjs/common';
import { type ApiOptions, OPTIONS } from '../api-options.ts';

@Injectable()
export class SettingsService {
  constructor(@Inject(OPTIONS) private readonly options: ApiOptions) {}

  async read(): Promise<Installation> {
    const saved = await this.saved();
    const { models, dailyTokens } = this.options.settings();
    const { provider, model, baseUrl } = saved.model ?? models;
    const endpoint = this.endpointWith(saved);
    const ready = !(endpoint instanceof ModelSetupError);
    return {
      ready,
      provider: ready ? endpoint.provider : (provider ?? ''),
      model: ready ? endpoint.model : (model ?? ''),
      base_url: ready ? (baseUrl ?? '') : '',
      has_key: ready && endpoint.key !== undefined,
      source: saved.model ? 'saved' : provider || baseUrl ? 'environment' : 'none',
      daily_tokens: saved.dailyTokens ?? dailyTokens,
      providers: PROVIDERS,
      demo: this.options.demo !== undefined,
    };
  }

  /** A model that could not be called is refused, so a save never stops work that was going well. */
  async change({ model: setup, daily_tokens: dailyTokens }: SettingsChange): Promise<Installation> {
    const model = setup && candidate(setup, await this.saved());
    const endpoint = model && this.endpointWith({ model, dailyTokens: null });
    if (endpoint instanceof ModelSetupError) throw new Rejection('invalid', endpoint.message);
    await saveSettings(this.options.store, this.options.sealingSecret, { model, dailyTokens });
    return this.read();
  }

  async test(setup?: ModelSetup | null): Promise<ModelVerdict> {
    const saved = await this.saved();
    const tried = setup ? { ...saved, model: candidate(setup, saved) } : saved;
    const endpoint = this.endpointWith(tried);
    const problem =
      endpoint instanceof ModelSetupError
        ? endpoint.message
        : await probeModel(openModel(withSaved(this.options.settings(), tried).models));
    return { ok: problem === null, problem };
  }

  private saved(): Promise<SavedSettings> {
    return readSavedSettings(this.options.store, this.options.sealingSecret);
  }

  private endpointWith(saved: SavedSettings): ReturnType<typeof resolveEndpoint> | ModelSetupError {
    try {
      return resolveEndpoint(withSaved(this.options.settings(), saved).models);
    } catch (error) {
      if (error instanceof ModelSetupError) return error;
      throw error;
    }
  }
}

/** The saved key is kept only while it would go where it went before. */
function candidate({ provider, model, base_url, api_key }: ModelSetup, { model: present }: SavedSettings): SavedModel {
  const choice = { provider, model: model || undefined, baseUrl: base_url || undefined };
  return { ...choice, apiKey: api_key || (present && sameDestination(present, choice) ? present.apiKey : undefined) };
}
