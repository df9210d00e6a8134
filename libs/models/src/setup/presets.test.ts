import { describe, expect, test } from '@jest/globals';
import type { ModelOverride, ModelSettings } from '@lampson/contracts';
import { openModel, probeModel } from '../index.ts';
import {
  block,
  call,
  delta,
  DONE,
  NO_SETTINGS,
  responseOf,
  scriptedProvider,
  stream,
} from '../testing/scripted-provider.ts';
import { PRESETS } from './presets.ts';

const provider = scriptedProvider();
const ARGUMENTS = '{"word":"ready"}';
const parameters = { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] };
const tool = { name: 'ping', description: expect.any(String) };
const limits = (name: string, model?: string, more?: Partial<ModelSettings>) =>
  openModel({ ...NO_SETTINGS, provider: name, model, apiKey: 'key', ...more }).limits;

/** The probe's two requests to a preset's default model, in the API of the preset's own address. */
async function twoRequests(name: string, answer: unknown[]) {
  const { model, api } = PRESETS.get(name)!;
  provider.answer = stream(...answer);
  const settings = provider.settings({
    provider: name,
    model: undefined,
    apiKey: 'key',
    overrides: { [model]: { api } },
  });
  expect(await probeModel(openModel(settings))).toBeNull();
  expect(provider.received).toHaveLength(2);
  return [provider.received[0]!, provider.received[1]!] as const;
}

describe("the first and second requests hold what the provider's documents ask for", () => {
  const thought = { reasoning_content: 'Hm' };
  const details = { reasoning_details: [{ type: 'reasoning.text', index: 0, text: 'Hm' }] };
  const signature = { extra_content: { google: { thought_signature: 'signed' } } };
  const zai = {
    model: 'glm-5.3-flash',
    max_tokens: 32_000,
    thinking: { type: 'enabled', clear_thinking: false },
    tool_stream: true,
  };
  /** The request's own fields, the reasoning that the provider sends, and what it must get back. */
  const CHAT: Record<string, [fields: object, sent: object, back: object, onCall?: object]> = {
    deepseek: [{ model: 'deepseek-flash', max_tokens: 32_000 }, thought, thought],
    glm: [zai, thought, thought],
    'glm-coding': [zai, thought, thought],
    kimi: [{ model: 'kimi-k3', max_tokens: 32_000 }, thought, thought],
    groq: [{ model: 'openai/gpt-oss-120b', max_completion_tokens: 4096 }, { reasoning: 'Hm' }, {}],
    grok: [{ model: 'grok-4.7', max_tokens: 32_000 }, thought, thought],
    openrouter: [
      { model: 'deepseek/deepseek-v4.1-flash', max_tokens: 32_000 },
      { reasoning: 'Hm', ...details },
      { ...thought, ...details },
    ],
    minimax: [
      { model: 'MiniMax-M3', max_completion_tokens: 32_000 },
      { content: '<think>Hm</think>' },
      { content: '<think>Hm</think>' },
    ],
    gemini: [{ model: 'gemini-flash-latest', max_tokens: 32_000 }, {}, {}, signature],
    ollama: [
      { model: 'qwen3-coder', max_tokens: 8192, temperature: 0.2, top_p: 0.95 },
      { reasoning: 'Hm' },
      { reasoning: 'Hm' },
    ],
    llamacpp: [{ model: 'default', max_tokens: 8192 }, thought, thought],
  };

  test.each([...PRESETS.keys()].filter((name) => !PRESETS.get(name)?.api))('%s', async (name) => {
    const [fields, sent, back, onCall] = CHAT[name]!;
    const [first, second] = await twoRequests(name, [
      delta(sent),
      call({ id: 'c1', name: 'ping', args: ARGUMENTS, ...onCall }),
      DONE,
    ]);

    expect(first).toMatchObject({ url: '/v1/chat/completions', headers: { authorization: 'Bearer key' } });
    expect(first.body).toEqual({
      ...fields,
      stream: true,
      stream_options: { include_usage: true },
      tools: [{ type: 'function', function: { ...tool, parameters } }],
      messages: [{ role: 'user', content: expect.any(String) }],
    });
    const toolCall = { id: 'c1', type: 'function', function: { name: 'ping', arguments: ARGUMENTS }, ...onCall };
    expect(second.body.messages).toEqual([
      ...first.body.messages,
      { role: 'assistant', content: null, ...back, tool_calls: [toolCall] },
      { role: 'tool', tool_call_id: 'c1', content: expect.any(String) },
    ]);
  });

  test('openai', async () => {
    const items = [
      { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' },
      { type: 'function_call', call_id: 'c1', name: 'ping', arguments: ARGUMENTS },
    ];
    const [first, second] = await twoRequests('openai', responseOf(items));

    expect(first).toMatchObject({ url: '/v1/responses', headers: { authorization: 'Bearer key' } });
    expect(first.body).toEqual({
      model: 'gpt-6.1-sol',
      stream: true,
      store: false,
      include: ['reasoning.encrypted_content'],
      max_output_tokens: 32_000,
      tools: [{ type: 'function', ...tool, parameters, strict: false }],
      input: [{ role: 'user', content: expect.any(String) }],
    });
    expect(second.body.input).toEqual([
      ...first.body.input,
      ...items,
      { type: 'function_call_output', call_id: 'c1', output: expect.any(String) },
    ]);
  });

  test('anthropic', async () => {
    const thinking = { type: 'thinking', thinking: 'Hm', signature: 'signed' };
    const use = { type: 'tool_use', id: 'c1', name: 'ping', input: { word: 'ready' } };
    const [first, second] = await twoRequests('anthropic', [
      ...block(0, thinking),
      ...block(1, use),
      { type: 'message_stop' },
    ]);

    expect(first).toMatchObject({
      url: '/v1/messages',
      headers: { 'x-api-key': 'key', 'anthropic-version': expect.any(String) },
      body: { model: 'claude-sonnet-5-5', max_tokens: 32_000, tools: [{ ...tool, input_schema: parameters }] },
    });
    expect(second.body.messages.slice(1)).toEqual([
      { role: 'assistant', content: [thinking, use] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'c1', content: expect.any(String) }] },
    ]);
  });
});

test("both of the probe's requests fit one minute of Groq's free tier", async () => {
  const requests = await twoRequests('groq', [call({ id: 'c1', name: 'ping', args: ARGUMENTS }), DONE]);
  // No token is shorter than a byte.
  const [first = 0, second = 0] = requests.map(({ raw, body }) => raw.length + Number(body.max_completion_tokens));
  expect(first + second).toBeLessThan(8000);
});

test.each([
  ['deepseek/deepseek-v4.1-flash', ''],
  ['~moonshotai/kimi-latest', ''],
  ['openai/gpt-5', undefined],
])('%s behind OpenRouter gets %p for reasoning that it never wrote', async (model, back) => {
  const reply = { text: 'Hi', calls: [], cut: false };
  await provider.ask(stream(DONE), { provider: 'openrouter', model }, { messages: [{ role: 'assistant', reply }] });
  expect(provider.received[0]!.body.messages[0]!.reasoning_content).toBe(back);
});

test.each([
  ['openrouter', undefined, 1_000_000],
  ['openrouter', 'x-ai/grok-4.7:nitro', 500_000],
  ['ollama', undefined, 32_768],
  ['llamacpp', undefined, 32_768],
])('%s with the model %p has a window of %d', (name, model, window) => {
  expect(limits(name, model).contextWindow).toBe(window);
});

test.each<[string, string | undefined, Partial<ModelSettings>, number, number]>([
  ['openai', undefined, {}, 32_000, 64_000],
  ['openai', 'gpt-4o', {}, 8192, 16_384],
  ['openai', 'gpt-4-turbo', {}, 4096, 4096],
  ['openai', 'gpt-4.1-mini', {}, 16_384, 32_768],
  ['anthropic', 'claude-3-5-haiku-latest', {}, 8192, 8192],
  ['anthropic', 'claude-opus-4-1', {}, 16_000, 32_000],
  ['deepseek', 'deepseek-chat', {}, 8192, 8192],
  ['openrouter', 'openai/gpt-4o', {}, 8192, 16_384],
  ['openrouter', 'openai/gpt-5', {}, 32_000, 64_000],
  ['groq', undefined, {}, 4096, 32_768],
  ['ollama', 'gemma3', {}, 8192, 16_384],
  ['openai', undefined, { maxTokens: 8192 }, 8192, 16_384],
  ['groq', undefined, { maxTokens: 20_000 }, 20_000, 40_000],
  ['openai', 'gpt-4o', { maxTokens: 50_000 }, 16_384, 16_384],
  ['openai', 'gpt-5', { maxTokens: 500, overrides: { 'gpt-5': { max_output: 100_000 } } }, 100_000, 100_000],
])('%s with the model %p and %j has a cap of %d, and %d for a retry', (name, model, more, maxOutput, outputCeiling) => {
  expect(limits(name, model, more)).toMatchObject({ maxOutput, outputCeiling });
});

test.each<[string, string, ModelOverride, number]>([
  ['grok', 'grok-4.7', {}, 128_000],
  ['grok', 'renamed', {}, 128_000],
  ['openrouter', 'x-ai/grok-4.7', {}, 128_000],
  ['gateway', 'grok-4.7', { context_window: 50_000 }, 50_000],
  ['grok', 'grok-4-fast-non-reasoning', {}, 0],
  ['grok', 'grok-4.7', { uncapped_reasoning: 0 }, 0],
  ['gateway', 'thinker', { uncapped_reasoning: 9000 }, 9000],
  ['openai', 'gpt-5', {}, 0],
])('%s/%s with %j may reason %d tokens beyond its cap, at any address', (name, model, override, tokens) => {
  expect(limits(name, model, { baseUrl: provider.url, overrides: { [model]: override } }).uncappedReasoning).toBe(
    tokens,
  );
});

test("Alibaba's models may reason beyond their cap too", () => {
  const baseUrl = 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1';
  expect(limits('custom', 'qwen3.5-plus', { baseUrl }).uncappedReasoning).toBe(128_000);
});
