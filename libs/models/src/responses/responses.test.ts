import { expect, test } from '@jest/globals';
import type { ChatMessage, ModelRequest, ModelSettings, Reply } from '@lampson/contracts';
import { resolveEndpoint } from '../setup/endpoint.ts';
import {
  type Answer,
  DONE,
  events,
  failureOf,
  inPieces,
  NO_SETTINGS,
  replyOf,
  responseOf,
  scriptedProvider,
  status,
  stream,
} from '../testing/scripted-provider.ts';

const provider = scriptedProvider();
const RESPONSES: Partial<ModelSettings> = {
  overrides: { scripted: { api: 'responses' }, other: { api: 'responses' } },
};
const user: ChatMessage = { role: 'user', text: 'Hello' };

const thought = (id: string) => ({ type: 'reasoning', id, summary: [], encrypted_content: `sealed ${id}` });
const said = (text: string) => ({
  type: 'message',
  id: 'msg_1',
  phase: 'commentary',
  content: [{ type: 'output_text', text }],
});
const called = (id: string, written = '{}') => ({ type: 'function_call', call_id: id, name: 'ls', arguments: written });
const result = (id: string) => ({ type: 'function_call_output', call_id: id, output: 'a.txt' });
const CUT = { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } };
const ITEMS = [thought('rs_1'), said('Looking 😀'), { ...called('a'), id: 'fc_1' }, thought('rs_2'), called('b')];
const usage = {
  input_tokens: 1000,
  input_tokens_details: { cached_tokens: 600 },
  output_tokens: 90,
  output_tokens_details: { reasoning_tokens: 70 },
  total_tokens: 1090,
};

const ask = (answer: Answer, request?: Partial<ModelRequest>) => provider.ask(answer, RESPONSES, request);
const replyTo = async (...args: Parameters<typeof responseOf>) => replyOf(await ask(stream(...responseOf(...args))));
const step = (reply: Reply): ChatMessage[] => [
  { role: 'assistant', reply },
  ...reply.calls.map(({ id }): ChatMessage => ({ role: 'tool', callId: id, text: 'a.txt' })),
];

async function replayed(reply: Reply, changes?: Partial<ModelSettings>) {
  await provider.ask(stream(...responseOf([])), { ...RESPONSES, ...changes }, { messages: step(reply) });
  return provider.received.at(-1)!.body.input;
}

test.each<[string, Partial<ModelSettings>]>([
  ['responses', {}],
  ['responses', { baseUrl: 'https://api.openai.com/v1/responses' }],
  ['openai', { baseUrl: 'http://127.0.0.1:9/v1' }],
  ['openai', { overrides: { 'gpt-6.1-sol': { api: 'openai' } } }],
])('the openai preset speaks %s with %j', (api, settings) => {
  expect(resolveEndpoint({ ...NO_SETTINGS, provider: 'openai', apiKey: 'key', ...settings }).api).toBe(api);
});

test('a reply gives its text, calls and usage, streamed in pieces or sent whole', async () => {
  const ending = { status: 'completed', usage };
  for (const answer of [
    inPieces(events(...responseOf(ITEMS, ending)), [7, 90]),
    status(200, { ...ending, output: ITEMS }),
  ]) {
    expect(await ask(answer)).toMatchObject({
      reply: { text: 'Looking 😀', cut: false, calls: ['a', 'b'].map((id) => ({ id, name: 'ls', arguments: '{}' })) },
      usage: { input: 1000, cached: 600, output: 90 },
    });
  }
});

test('deltas count once, with or without the finished items', async () => {
  const deltas = [
    ...['Loo', 'king'].map((delta) => ({ type: 'response.output_text.delta', output_index: 0, delta })),
    { type: 'response.output_item.added', output_index: 1, item: called('a', '') },
    ...['{"b"', ':1}'].map((delta) => ({ type: 'response.function_call_arguments.delta', output_index: 1, delta })),
  ];
  for (const output of [[], [said('Looking'), called('a', '{"b":1}')]]) {
    const reply = replyOf(await ask(stream(...deltas, { type: 'response.completed', response: { output } })));
    expect(reply).toMatchObject({ text: 'Looking', calls: [{ id: 'a', arguments: '{"b":1}' }] });
  }
});

test('reasoning goes back in its place, and only to the model and the API that wrote it', async () => {
  const reply = await replyTo(ITEMS);
  const text = { role: 'assistant', content: 'Looking 😀' };
  const results = [result('a'), result('b')];

  expect(await replayed(reply)).toEqual([
    thought('rs_1'),
    { ...text, phase: 'commentary' },
    called('a'),
    thought('rs_2'),
    called('b'),
    ...results,
  ]);
  expect(await replayed(reply, { model: 'other' })).toEqual([text, called('a'), called('b'), ...results]);
  await provider.ask(stream(DONE), {}, { messages: step(reply) });
  expect(provider.received.at(-1)!.raw).not.toContain('sealed');
});

test('a call that was taken out of the text goes back as a call', async () => {
  const reply = await replyTo([thought('rs_1'), said('{"name": "ls"}')]);
  const recovered = { ...reply, text: '', calls: [{ id: 'a', name: 'ls', arguments: '{}' }] };
  expect(await replayed(recovered)).toEqual([thought('rs_1'), called('a'), result('a')]);
});

test('a call that the cap cut never runs, and goes back as {}', async () => {
  const reply = await replyTo([called('a'), called('b', '{"pa')], CUT);
  expect([reply.cut, ...reply.calls.map(({ broken }) => broken)]).toEqual([true, undefined, 'cut']);
  expect(await replayed(reply)).toContainEqual(called('b'));
});

test('reasoning stays out when nothing follows it, or when it came unsealed', async () => {
  expect(await replayed(await replyTo([thought('rs_1')], CUT))).toEqual([]);
  const unsealed = await replyTo([{ ...thought('rs_1'), encrypted_content: null }, called('a')]);
  expect(await replayed(unsealed)).toEqual([called('a'), result('a')]);
});

test('each request extends the last, with ids that are unique', async () => {
  const messages: ChatMessage[] = [user];
  for (let count = 0; count < 3; count++) {
    messages.push(...step(replyOf(await ask(stream(...responseOf(ITEMS)), { messages }))));
  }
  const { raw, body } = provider.received.at(-1)!;

  for (const before of provider.received) expect(raw.startsWith(before.raw.slice(0, -']}'.length))).toBe(true);
  const idsOf = (type: string) => body.input.filter((item) => item.type === type).map((item) => item.call_id);
  expect(new Set(idsOf('function_call')).size).toBe(4);
  expect(idsOf('function_call_output')).toEqual(idsOf('function_call'));
});

test('a refusal is the text of the reply', async () => {
  expect((await replyTo([{ type: 'message', content: [{ type: 'refusal', refusal: 'No.' }] }])).text).toBe('No.');
});

test('a model from before reasoning is not asked for it', async () => {
  await provider.ask(stream(...responseOf([])), { model: 'gpt-4o', overrides: { 'gpt-4o': { api: 'responses' } } });
  expect(provider.received[0]!.body).not.toHaveProperty('include');
});

test.each<[string, object]>([
  ['transient', { status: 'failed', error: { code: 'server_error', message: 'Oops' } }],
  ['transient', { status: 'failed' }],
  ['rate-limit', { status: 'failed', error: { code: 'rate_limit_exceeded', message: 'Slow down' } }],
  ['overflow', { status: 'failed', error: { code: 'context_length_exceeded', message: 'Long' } }],
  ['bad-request', { status: 'failed', error: { code: 'invalid_prompt', message: 'Flagged' } }],
  ['bad-request', { status: 'incomplete', incomplete_details: { reason: 'content_filter' } }],
])('a response is %s and keeps its usage when it ends as %j', async (kind, ending) => {
  const outcome = await ask(stream(...responseOf([called('a')], { status: '', ...ending, usage })));
  expect(outcome).toMatchObject({ failure: { kind, interrupted: true }, usage: { input: 1000, output: 90 } });
});

test.each<[string, unknown[]]>([
  ['transient', []],
  ['transient', [DONE]],
  ['no-credit', [{ type: 'error', code: 'insufficient_quota', message: 'Pay' }]],
  ['no-credit', ['event: error\ndata: {"type":"error","error":{"code":"insufficient_quota"}}\n\n']],
])('a stream without its last event is %s after %j', async (kind, end) => {
  const outcome = await ask(stream(...responseOf([called('a')]).slice(0, -1), ...end));
  expect(failureOf(outcome)).toMatchObject({ kind, interrupted: true });
  expect(provider.received).toHaveLength(1);
});

test('behind a proxy, the openai preset turns to Responses once chat completions are refused for it', async () => {
  const refusal = { error: { message: 'Function tools with reasoning_effort are not supported. Use /v1/responses.' } };
  const answer: Answer = (response) =>
    (response.req.url === '/v1/responses' ? stream(...responseOf([said('Hi')])) : status(400, refusal))(response);
  const settings = { provider: 'openai', model: 'proxied', apiKey: 'key' };

  expect(replyOf(await provider.ask(answer, settings)).text).toBe('Hi');
  await provider.ask(answer, settings);
  expect(provider.received.map(({ url }) => url)).toEqual(['/v1/chat/completions', '/v1/responses', '/v1/responses']);
});
