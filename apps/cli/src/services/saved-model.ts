import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SavedModel, TurnSettings } from '@lampson/contracts';
import { withSaved } from '@lampson/models';
import { openStore, readSavedSettings } from '@lampson/store';
import { runningPostgresUrl, startPrivatePostgres } from '../postgres/index.ts';
import { claimHome, sealingSecret, type Settings, statePath } from '../settings/index.ts';

export interface ChosenModel {
  turn: () => TurnSettings;
  /** A sentence for the person, unless the model is simply the environment's. */
  remark?: string;
}

/** The model that a worker of this home would use, for a command that starts none there. */
export async function chosenModel(settings: Settings): Promise<ChosenModel> {
  const { turn } = settings;
  try {
    const model = await readSavedModel(settings);
    if (!model) return { turn };
    return {
      turn: () => withSaved(turn(), { model, dailyTokens: null }),
      remark: 'The model is the one saved in the dashboard.',
    };
  } catch {
    return { turn, remark: "Lampson's database could not be read, so a model saved in the dashboard is left out." };
  }
}

async function readSavedModel(settings: Settings): Promise<SavedModel | null> {
  await using opened = new AsyncDisposableStack();
  const folder = statePath(settings.home, 'postgres');
  let url = settings.databaseUrl ?? runningPostgresUrl(folder);
  if (!url) {
    if (!existsSync(join(folder, 'data'))) return null;
    opened.defer(claimHome(settings.home));
    ({ url } = opened.adopt(await startPrivatePostgres(folder), (server) => server.close()));
  }
  const store = opened.adopt(await openStore(url), (it) => it.close());
  return (await readSavedSettings(store, sealingSecret(settings))).model;
}
