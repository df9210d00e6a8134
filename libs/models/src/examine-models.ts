import type { ModelSettings } from '@lampson/contracts';
import { modelAt } from './open-model.ts';
import { probeModel } from './probe-model.ts';
import { servedWindow } from './served-window.ts';
import type { Endpoint } from './setup/endpoint.ts';
import { resolveChain } from './setup/fallback-chain.ts';
import { settingOf } from './setup/overrides.ts';

export interface ModelFinding {
  ok: boolean;
  /** What was found, or the problem and its fix. */
  detail: string;
}

/** Tries the default model and each of its fallbacks. One failure does not hide the next. Throws `ModelSetupError`. */
export async function examineModels(settings: ModelSettings): Promise<ModelFinding[]> {
  const findings: ModelFinding[] = [];
  for (const [position, endpoint] of resolveChain(settings).entries()) {
    const model = modelAt(settings, endpoint);
    const problem = await probeModel(model);
    const detail = problem ?? `${endpoint.name} made a tool call and took its result`;
    findings.push({ ok: problem === null, detail: position > 0 ? `Fallback: ${detail}` : detail });
    if (problem === null) findings.push(...(await compareWindows(endpoint, model.limits.contextWindow)));
  }
  return findings;
}

async function compareWindows(endpoint: Endpoint, assumed: number): Promise<ModelFinding[]> {
  const served = await servedWindow(endpoint);
  if (served === undefined || served === assumed) return [];
  const found = `The server gives ${endpoint.name} a window of ${served} tokens, and Lampson counts on ${assumed}.`;
  const fix = `Set ${settingOf('context_window', endpoint)} to ${served}`;
  // llama.cpp refuses a prompt that is too long and names its window, from which a turn recovers.
  if (served > assumed || endpoint.provider !== 'ollama') return [{ ok: true, detail: `${found} ${fix}.` }];
  const detail = `${found} Ollama cuts a longer prompt without an error. Start it with OLLAMA_CONTEXT_LENGTH=${assumed}. ${fix} if the model or the machine cannot take that.`;
  return [{ ok: false, detail }];
}
