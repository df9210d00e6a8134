import { z } from 'zod';
import { tokensSchema } from './limits.ts';
import { projectSchema } from './objectives.ts';
import { headersSchema, modelOptionsSchema } from './settings.ts';

const providerSchema = z.object({
  id: z.string(),
  base_url: z.string(),
  model: z.string().describe('Its default model; "" when it has none'),
  needs_key: z.boolean(),
  warning: z.string().optional().describe('What its terms forbid'),
});
export type Provider = z.infer<typeof providerSchema>;

/** GET and PUT /v1/settings answer with this. No key and no header's value is ever in it. */
export const installationSchema = z.object({
  ready: z.boolean().describe('A model is configured, with its key if it needs one'),
  provider: z.string(),
  model: z.string(),
  base_url: z.string().describe('"" for the preset\'s own'),
  has_key: z.boolean(),
  ...modelOptionsSchema.shape,
  header_names: z.array(z.string()).describe('Of the saved headers. Like the options, without those of config.json'),
  source: z.enum(['none', 'environment', 'saved']).describe('`environment` includes the files of the home'),
  daily_tokens: z.number().describe("The installation's daily cap; 0 is none"),
  providers: z.array(providerSchema),
  demo: z.boolean().describe('POST /v1/demo is offered'),
});
export type Installation = z.infer<typeof installationSchema>;

const { context_window, max_output, effort, api, body, fallback } = modelOptionsSchema.shape;

/** An option that is absent stays as it was saved for this model at this address. Null leaves it to `config.json`. */
const modelSetupSchema = z.object({
  provider: z.string().trim().toLowerCase().min(1).max(100),
  model: z.string().trim().max(300).nullish(),
  base_url: z.string().trim().max(2000).nullish(),
  api_key: z
    .string()
    .trim()
    .max(4000)
    .nullish()
    .describe('When absent, the present key is kept, provided that the provider and the address stay the same'),
  headers: headersSchema.nullish().describe('Replaces the saved ones. When absent they are kept, as the key is'),
  context_window: context_window.nullable(),
  max_output: max_output.nullable(),
  effort: effort.nullable(),
  api: api.nullable(),
  body: body.nullable(),
  fallback: fallback.nullable(),
});
export type ModelSetup = z.output<typeof modelSetupSchema>;

/** PUT /v1/settings. What is absent stays as it is, and null goes back to the environment's value. */
export const settingsChangeSchema = z.object({
  model: modelSetupSchema.nullish(),
  daily_tokens: tokensSchema.nullish(),
});
export type SettingsChange = z.output<typeof settingsChangeSchema>;

/** POST /v1/settings/test tries a tool call and its result on `model`, which it does not save, or on the present one. */
export const modelTestSchema = settingsChangeSchema.pick({ model: true });
export type ModelTest = z.output<typeof modelTestSchema>;

export const modelVerdictSchema = z.object({
  ok: z.boolean(),
  problem: z.string().nullable().describe('The cause and the fix'),
});
export type ModelVerdict = z.infer<typeof modelVerdictSchema>;

/** POST /v1/demo */
export const startedDemoSchema = z.object({ project: projectSchema, team: z.string(), objective: z.int() });
export type StartedDemo = z.infer<typeof startedDemoSchema>;
