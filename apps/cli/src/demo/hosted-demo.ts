import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Demo } from '@lampson/api';
import type { TurnSettings } from '@lampson/contracts';
import {
  createReferenceProject,
  REFERENCE_OBJECTIVE,
  REFERENCE_TEAM,
  referenceScript,
  type ScriptedModel,
  startScriptedModel,
} from '@lampson/scripted-model';

const MODEL = { provider: 'scripted-demo', model: 'scripted' };

export interface HostedDemo {
  prepare: Demo;
  /** Adds the scripted model as one more provider. Only the demo's agent files name it. */
  extend(settings: TurnSettings): TurnSettings;
  close(): Promise<void>;
}

/** The demo inside a running Lampson. Each run has a project of its own under `<home>/demos`. */
export async function hostDemo(home: string): Promise<HostedDemo> {
  const folder = join(home, 'demos');
  let starting: Promise<ScriptedModel> | undefined;
  let url: string | undefined;
  const start = async (): Promise<void> => {
    ({ url } = await (starting ??= startScriptedModel(referenceScript)));
  };
  // An earlier demo may still be at work.
  if (existsSync(folder)) await start();

  return {
    async prepare() {
      await start();
      mkdirSync(folder, { recursive: true });
      const path = join(mkdtempSync(join(folder, 'demo-')), 'tasks-api');
      createReferenceProject(path, process.env, MODEL);
      return { path, team: REFERENCE_TEAM, text: REFERENCE_OBJECTIVE };
    },
    extend(settings) {
      if (!url) return settings;
      return { ...settings, models: { ...settings.models, addresses: new Map([[MODEL.provider, url]]) } };
    },
    close: async () => (await starting)?.close(),
  };
}
