import { z } from 'zod';
import type { Endpoint } from './setup/endpoint.ts';

const TIMEOUT_MS = 3_000;

const tokens = z.number().int().positive();
const ollamaSchema = z.object({ models: z.array(z.object({ name: z.string(), context_length: tokens.optional() })) });
const llamaCppSchema = z.object({ default_generation_settings: z.object({ n_ctx: tokens }) });

/** The window that a local server gives the model, which it must have loaded. Undefined when the server does not say. */
export async function servedWindow(endpoint: Endpoint): Promise<number | undefined> {
  switch (endpoint.provider) {
    case 'ollama': {
      const names = [endpoint.model, `${endpoint.model}:latest`].map((name) => name.toLowerCase());
      const { data } = ollamaSchema.safeParse(await read(endpoint, '/api/ps'));
      return data?.models.find(({ name }) => names.includes(name.toLowerCase()))?.context_length;
    }
    case 'llamacpp':
      return llamaCppSchema.safeParse(await read(endpoint, '/props')).data?.default_generation_settings.n_ctx;
    default:
      return undefined;
  }
}

/** These routes are beside `/v1`. A proxy or an older server may lack them. */
function read({ baseUrl, key, headers }: Endpoint, path: string): Promise<unknown> {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/(\/v1)?\/?$/, path);
  return fetch(url, {
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
}
