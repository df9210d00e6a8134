import { expect, test } from '@jest/globals';
import { examineModels } from './index.ts';
import { type Answer, call, DONE, scriptedProvider, status, stream } from './testing/scripted-provider.ts';

const provider = scriptedProvider();
const PING = stream(call({ id: 'x', name: 'ping', args: '{"word":"ready"}' }), DONE);
const answerBy = (choose: (request: (typeof provider.received)[number]) => Answer) => {
  provider.answer = (response) => choose(provider.received.at(-1)!)(response);
};

test("a provider that refuses the tool's result fails, and its fallback is tried all the same", async () => {
  answerBy(({ body }) =>
    body.model === 'scripted' && body.messages.length > 1 ? status(400, 'reasoning_content is missing') : PING,
  );
  expect(await examineModels(provider.settings({ overrides: { scripted: { fallback: 'custom/spare' } } }))).toEqual([
    { ok: false, detail: expect.stringMatching(/with its result did not.*reasoning_content is missing/) },
    { ok: true, detail: expect.stringContaining('Fallback: custom/spare made a tool call') },
  ]);
});

const loaded = (context_length: number) => ({
  models: [
    { name: 'other:latest', context_length: 1 },
    { name: 'scripted:latest', context_length },
  ],
});
const told = (ok: boolean, words: string) => [{ ok, detail: expect.stringContaining(words) }];

test.each<[string, string, unknown, object[]]>([
  ['ollama', '/api/ps', loaded(4096), told(false, 'OLLAMA_CONTEXT_LENGTH=32768')],
  ['ollama', '/api/ps', loaded(65_536), told(true, 'context_window in config.json to 65536')],
  ['ollama', '/api/ps', loaded(32_768), []],
  ['ollama', '/api/ps', '<html></html>', []],
  ['llamacpp', '/props', { default_generation_settings: { n_ctx: 8192 } }, told(true, 'to 8192')],
])("%s's window is compared with what %s says: %j", async (name, path, body, findings) => {
  answerBy(({ url }) => (url === path ? status(200, body) : PING));
  expect((await examineModels(provider.settings({ provider: name }))).slice(1)).toEqual(findings);
});
