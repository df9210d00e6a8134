import type {
  Installation,
  ModelSettings,
  ModelSetup,
  ModelVerdict,
  SavedSettings,
  SettingsChange,
} from '@lampson/contracts';
import { examineModels, ModelSetupError, PROVIDERS, resolveChain, resolveEndpoint, withSaved } from '@lampson/models';
import { readSavedSettings, RequestError, saveSettings } from '@lampson/store';
import { Inject, Injectable } from '@nestjs/common';
import { type ApiOptions, OPTIONS } from '../api-options.ts';
import { modelToSave } from './model-to-save.ts';

@Injectable()
export class SettingsService {
  constructor(@Inject(OPTIONS) private readonly options: ApiOptions) {}

  async read(): Promise<Installation> {
    const saved = await this.saved();
    const { models, dailyTokens } = this.options.settings();
    const { provider, model, baseUrl } = saved.model ?? models;
    const endpoint = this.resolve(saved, resolveEndpoint);
    const ready = !(endpoint instanceof ModelSetupError);
    return {
      ready,
      provider: ready ? endpoint.provider : (provider ?? ''),
      model: ready ? endpoint.model : (model ?? ''),
      base_url: ready ? (baseUrl ?? '') : '',
      has_key: ready && endpoint.key !== undefined,
      ...saved.model?.options,
      header_names: Object.keys(saved.model?.headers ?? {}),
      source: saved.model ? 'saved' : provider || baseUrl ? 'environment' : 'none',
      daily_tokens: saved.dailyTokens ?? dailyTokens,
      providers: PROVIDERS,
      demo: this.options.demo !== undefined,
    };
  }

  /** A model that could not be called is refused, so a save never stops work that was going well. */
  async change({ model: setup, daily_tokens: dailyTokens }: SettingsChange): Promise<Installation> {
    const model = setup && modelToSave(setup, (await this.saved()).model);
    const chain = model && this.resolve({ model, dailyTokens: null }, resolveChain);
    if (chain instanceof ModelSetupError) throw new RequestError('invalid', chain.message);
    await saveSettings(this.options.store, this.options.sealingSecret, { model, dailyTokens });
    return this.read();
  }

  async test(setup?: ModelSetup | null): Promise<ModelVerdict> {
    const saved = await this.saved();
    const tried = setup ? { ...saved, model: modelToSave(setup, saved.model) } : saved;
    const chain = this.resolve(tried, resolveChain);
    if (chain instanceof ModelSetupError) return { ok: false, problem: chain.message };
    const failed = (await examineModels(this.modelsWith(tried))).filter(({ ok }) => !ok);
    return { ok: failed.length === 0, problem: failed.map(({ detail }) => detail).join('\n') || null };
  }

  private saved(): Promise<SavedSettings> {
    return readSavedSettings(this.options.store, this.options.sealingSecret);
  }

  private modelsWith(saved: SavedSettings): ModelSettings {
    return withSaved(this.options.settings(), saved).models;
  }

  private resolve<Found>(saved: SavedSettings, find: (settings: ModelSettings) => Found): Found | ModelSetupError {
    try {
      return find(this.modelsWith(saved));
    } catch (error) {
      if (error instanceof ModelSetupError) return error;
      throw error;
    }
  }
}
