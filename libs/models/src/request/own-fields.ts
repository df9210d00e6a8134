import type { Effort } from '@lampson/contracts';
import { jsonObject } from '../reply/chunk.ts';
import type { Endpoint } from '../setup/endpoint.ts';

type Fields = Record<string, unknown>;

const THINKING_OFF = { thinking: { type: 'disabled' } };

/** The person's `body`, and over it the `effort`, which an agent's file may have set. */
export function ownFields(endpoint: Endpoint): Fields {
  const { body, effort } = endpoint.override;
  const fields = { ...body };
  for (const [name, value] of Object.entries(effort ? effortFields(effort, endpoint) : {})) {
    // `reasoning` and `output_config` hold other settings beside the effort.
    const others = name === 'thinking' ? undefined : jsonObject.safeParse(fields[name]).data;
    fields[name] = typeof value === 'string' ? value : { ...others, ...value };
  }
  return fields;
}

/** The level goes as it was written. Which ones a model takes is for its provider to say. */
function effortFields(effort: Effort, { api, profile }: Endpoint): Record<string, string | Fields> {
  switch (api) {
    case 'anthropic':
      return effort === 'none' ? THINKING_OFF : { output_config: { effort } };
    case 'responses':
      return { reasoning: { effort } };
    case 'openai':
      if (profile.effort === 'nested') return { reasoning: { effort } };
      return profile.effort === 'switched' && effort === 'none' ? THINKING_OFF : { reasoning_effort: effort };
  }
}
