import type { Model, ModelChoice, ModelSettings } from '@lampson/contracts';
import { describeFailure } from './failures/describe.ts';
import { gateOf } from './gate.ts';
import { resolveEndpoint } from './setup/endpoint.ts';
import { limitsOf } from './setup/limits.ts';

/** The default model, or an agent's `choice`. Makes no request. Throws `ModelSetupError`. */
export function openModel(settings: ModelSettings, choice?: ModelChoice): Model {
  const endpoint = resolveEndpoint(settings, choice);
  const gate = gateOf(endpoint.name, endpoint.override.concurrency ?? (endpoint.preset?.local ? 1 : Infinity));
  return {
    limits: limitsOf(endpoint, settings.maxTokens),
    async complete(request, signal, onText) {
      // The SDK takes a third of a second to load, which a start-up should not pay.
      const { callModel } = await import('./call-model.ts');
      if (!(await gate.enter(signal))) {
        return { failure: { ...describeFailure({ cause: 'aborted' }, endpoint), interrupted: false }, usage: null };
      }
      try {
        return await callModel(endpoint, request, signal, onText);
      } finally {
        gate.leave();
      }
    },
  };
}
