import Anthropic from '@anthropic-ai/sdk';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import type { ChatMessage, ModelRequest, ModelSettings, Reply } from '@lampson/contracts';
import * as fc from 'fast-check';
import { openModel } from '../open-model.ts';
import { resolveEndpoint } from '../setup/endpoint.ts';
import {
  type Answer,
  block,
  DONE,
  failureOf,
  HELLO,
  inPieces,
  NO_SETTINGS,
  replyOf,
  scriptedProvider,
  status,
  stream,
  textBlock,
} from '../testing/scripted-provider.ts';

const provider = scriptedProvider();
const model = 'claude-sonnet-4-5';
const NATIVE: Partial<ModelSettings> = { provider: 'anthropic', model, overrides: { [model]: { api: 'anthropic' } } };
const marker = { cache_control: { type: 'ephemeral' } };
const system: ChatMessage = { role: 'system', text: 'Rules' };
const user: ChatMessage = { role: 'user', text: 'Hello' };
const tools = ['ls', 'read'].map((name) => ({ name, description: name, parameters: {} }));

const sse = (...items: object[]) =>
  items.map((item) => `event: ${(item as { type: string }).type}\ndata: ${JSON.stringify(item)}\n\n`).join('');
const usage = { input_tokens: 100, cache_read_input_tokens: 9000, cache_creation_input_tokens: 900, output_tokens: 1 };
const START = { type: 'message_start', message: { role: 'assistant', content: [], usage } };
const message = (reason: string, ...blocks: object[][]) =>
  sse(
    START,
    { type: 'ping' },
    ...blocks.flat(),
    { type: 'message_delta', delta: { stop_reason: reason }, usage: { input_tokens: null, output_tokens: 50 } },
    { type: 'message_stop' },
  );
const use = (index: number, id: string, ...pieces: string[]) =>
  block(
    index,
    { type: 'tool_use', id, name: 'ls', input: {} },
    ...pieces.map((piece) => ({ type: 'input_json_delta', partial_json: piece })),
  );
const thinking = (index: number, signature: string) =>
  block(
    index,
    { type: 'thinking', thinking: '', signature: '' },
    { type: 'thinking_delta', thinking: 'H' },
    { type: 'thinking_delta', thinking: 'm' },
    { type: 'signature_delta', signature },
  );
const error = (type: string, words: string) => ({ type: 'error', error: { type, message: words } });
const THOUGHTFUL = message(
  'tool_use',
  thinking(0, 'one'),
  textBlock(1, 'Loo', 'king 😀'),
  use(2, 'a', '', '{"path"', ': "."}'),
  block(3, { type: 'redacted_thinking', data: 'sealed' }),
  use(4, 'b'),
);

const ask = (answer: Answer, request?: Partial<ModelRequest>) => provider.ask(answer, NATIVE, request);
const step = (reply: Reply): ChatMessage[] => [
  { role: 'assistant', reply },
  ...reply.calls.map(({ id }): ChatMessage => ({ role: 'tool', callId: id, text: '' })),
];

async function sent(request: Partial<ModelRequest>, changes?: Partial<ModelSettings>) {
  await provider.ask(stream(message('end_turn')), { ...NATIVE, ...changes }, request);
  return provider.received.at(-1)!;
}

afterEach(() => {
  jest.restoreAllMocks();
});

test.each<[string, Partial<ModelSettings>]>([
  ['anthropic', {}],
  ['anthropic', { baseUrl: 'https://api.anthropic.com/v1/' }],
  ['openai', { baseUrl: 'http://127.0.0.1:9/v1' }],
  ['anthropic', { ...NATIVE, provider: undefined, baseUrl: 'http://127.0.0.1:9/v1' }],
  ['openai', { model, overrides: { [model]: { api: 'openai' } } }],
])('the API is %s for %j', (api, settings) => {
  expect(resolveEndpoint({ ...NO_SETTINGS, provider: 'anthropic', apiKey: 'key', ...settings }).api).toBe(api);
});

describe('a request', () => {
  test('marks the tools, the system prompt and the conversation for the cache', async () => {
    const schema = { input_schema: { type: 'object', properties: {} }, eager_input_streaming: true };
    expect((await sent({ messages: [system, user], tools })).body).toEqual({
      model,
      stream: true,
      max_tokens: 100,
      ...marker,
      tools: [
        { name: 'ls', description: 'ls', ...schema },
        { name: 'read', description: 'read', ...schema, ...marker },
      ],
      system: [{ type: 'text', text: 'Rules', ...marker }],
      messages: [{ role: 'user', content: [{ type: 'text', text: 'Hello' }] }],
    });
  });

  test.each(['', '/', '/messages'])('goes to a base URL that ends in %p', async (end) => {
    expect((await sent({}, { baseUrl: `${provider.url}${end}?version=2` })).url).toBe('/v1/messages?version=2');
  });

  test('takes nothing from ANTHROPIC_* variables', async () => {
    jest.replaceProperty(process, 'env', {
      ANTHROPIC_API_KEY: 'leak',
      ANTHROPIC_AUTH_TOKEN: 'leak',
      ANTHROPIC_PROFILE: 'leak',
      ANTHROPIC_CUSTOM_HEADERS: 'x-secret: leak\nanthropic-version: leak',
      ANTHROPIC_BASE_URL: `${provider.url}/leak`,
    });
    await sent({});
    await sent({}, { apiKey: 'mine' });

    expect(provider.received.map((it) => it.headers['x-api-key'])).toEqual([undefined, 'mine']);
    expect(JSON.stringify(provider.received)).not.toContain('leak');
  });

  test("has the version and the history that the SDK's own reading gives", async () => {
    const reply = replyOf(await ask(stream(THOUGHTFUL)));
    const client = new Anthropic({ baseURL: new URL(provider.url).origin, apiKey: 'key', logLevel: 'off' });
    const { content } = await client.messages.stream({ model: 'scripted', max_tokens: 1, messages: [] }).finalMessage();
    const theirs = provider.received.at(-1)!;
    const ours = await sent({ messages: [user, ...step(reply)] });

    expect(ours.body.messages[1]).toEqual({ role: 'assistant', content: JSON.parse(JSON.stringify(content)) });
    expect([ours.url, ours.headers['anthropic-version']]).toEqual([theirs.url, theirs.headers['anthropic-version']]);
  });

  test('extends the last, with unique ids and the results of a step together', async () => {
    const messages: ChatMessage[] = [system, user];
    for (let count = 0; count < 3; count++) {
      messages.push(...step(replyOf(await ask(stream(THOUGHTFUL), { messages, tools }))), user);
    }
    const { raw, body } = await sent({ messages, tools });

    for (const before of provider.received) expect(raw.startsWith(before.raw.slice(0, -']}'.length))).toBe(true);
    expect(raw.match(/"signature":"one"/g)).toHaveLength(3);
    const ids = (field: string) => [...raw.matchAll(new RegExp(`"${field}":"(\\w+)"`, 'g'))].map(([, id]) => id);
    expect(new Set(ids('id')).size).toBe(6);
    expect(ids('tool_use_id')).toEqual(ids('id'));
    expect(body.messages[2]!.content).toEqual([
      { type: 'tool_result', tool_use_id: 'a', content: '(empty)' },
      { type: 'tool_result', tool_use_id: 'b', content: '(empty)' },
      { type: 'text', text: 'Hello' },
    ]);
  });

  test('leaves out thinking after a compaction, with new tools, and for another model or API', async () => {
    const after = step(replyOf(await ask(stream(THOUGHTFUL))));
    const messages = [user, ...after];
    await sent({ messages: [{ role: 'user', text: 'Summary' }, ...after] });
    await sent({ messages, tools });
    await sent({ messages }, { model: 'other', overrides: { other: { api: 'anthropic' } } });
    await provider.ask(stream(DONE), { ...NATIVE, overrides: {} }, { messages });

    const bodies = provider.received.slice(1).map(({ raw }) => [raw.includes('Looking'), raw.includes('thinking')]);
    expect(bodies).toEqual(Array.from({ length: 4 }, () => [true, false]));
  });
});

describe('a reply', () => {
  test('gives its text, calls and usage, wherever packets are split', async () => {
    const property = fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 }), async (sizes) => {
      const heard: string[] = [];
      provider.answer = inPieces(THOUGHTFUL, sizes);
      const { signal } = new AbortController();
      const outcome = await openModel(provider.settings(NATIVE)).complete(HELLO, signal, (it) => heard.push(it));

      expect(heard).toEqual(['Loo', 'king 😀']);
      expect(replyOf(outcome)).toMatchObject({ text: 'Looking 😀', cut: false });
      expect(replyOf(outcome).calls).toEqual([
        { id: 'a', name: 'ls', arguments: '{"path": "."}' },
        { id: 'b', name: 'ls', arguments: '{}' },
      ]);
      // For a million tokens: $3 plain, $0.30 read, $3.75 written and $15 of output.
      const cost = expect.closeTo((100 * 3 + 9000 * 0.3 + 900 * 3.75 + 50 * 15) / 1e6, 9);
      expect(outcome.usage).toEqual({ input: 10_000, cached: 9000, output: 50, cost });
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test.each([
    ['max_tokens', '{"path": "a', 'cut'],
    ['max_tokens', '', 'cut'],
    ['tool_use', '{"path": a}', 'invalid'],
  ])('that ends in %s after %p has a call that is %s, and goes back as {}', async (reason, written, broken) => {
    const reply = replyOf(await ask(stream(message(reason, use(0, 'a', '{"b":1}'), use(1, 'b', written)))));

    expect(reply.calls.map((call) => call.broken)).toEqual([undefined, broken]);
    expect((await sent({ messages: [user, ...step(reply)] })).body.messages[1]!.content).toEqual([
      { type: 'tool_use', id: 'a', name: 'ls', input: { b: 1 } },
      { type: 'tool_use', id: 'b', name: 'ls', input: {} },
    ]);
  });

  test('goes back without its unsigned thinking, or not at all if it only thought', async () => {
    const cut = replyOf(await ask(stream(message('max_tokens', use(0, 'a', '{}'), thinking(1, '')))));
    const silent = replyOf(await ask(stream(message('end_turn', thinking(0, 'one')))));

    expect((await sent({ messages: [user, ...step(cut)] })).raw).not.toContain('thinking');
    expect((await sent({ messages: [user, ...step(silent), user] })).body.messages).toHaveLength(1);
  });

  test('may hold kinds of event and block that are new', async () => {
    const novel = [{ type: 'novel' }, ...block(0, { type: 'novel' }, { type: 'input_json_delta', partial_json: '{' })];
    const outcome = await ask(stream(message('end_turn', novel, textBlock(1, 'Hi'))));
    expect(replyOf(outcome)).toEqual({ text: 'Hi', calls: [], cut: false });
  });
});

test.each<[string, boolean, Answer]>([
  ['bad-key', false, status(401, error('authentication_error', 'invalid x-api-key'))],
  ['no-credit', false, status(400, error('invalid_request_error', 'Your credit balance is too low'))],
  ['rate-limit', false, status(429, error('rate_limit_error', 'Reduce the prompt length'), { 'retry-after': '1' })],
  ['overflow', false, status(400, error('invalid_request_error', 'prompt is too long: 9 tokens > 8 maximum'))],
  ['bad-request', false, status(404, error('not_found_error', 'model: nope'))],
  ['transient', false, status(529, error('overloaded_error', 'Overloaded'))],
  ['transient', true, stream(sse(START, error('overloaded_error', 'Overloaded')))],
  ['transient', true, stream(sse(START, ...use(0, 'a', '{}')))],
  ['bad-request', true, stream(message('refusal'))],
  ['overflow', true, stream(message('model_context_window_exceeded'))],
])('failure %# is %s, and is not retried', async (kind, interrupted, answer) => {
  expect(failureOf(await ask(answer))).toMatchObject({ kind, interrupted });
  expect(provider.received).toHaveLength(1);
});

test('a reply that breaks off reports no usage, as its output is unknown', async () => {
  expect((await ask(stream(sse(START, ...textBlock(0, 'Hi'))))).usage).toBeNull();
});
