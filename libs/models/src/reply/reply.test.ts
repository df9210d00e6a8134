import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import {
  call,
  delta,
  DONE,
  events,
  failureOf,
  finish,
  inPieces,
  replyOf,
  scriptedProvider,
  status,
  stream,
} from '../testing/scripted-provider.ts';

const provider = scriptedProvider();
const replyTo = async (...items: unknown[]) => replyOf(await provider.ask(stream(...items)));
const A = '{"path":"a"}';
const B = '{"path":"b"}';

describe('two calls are told apart', () => {
  test.each<[string, Record<string, unknown>[]]>([
    [
      'interleaved by index',
      [
        { index: 0, id: 'x', name: 'read' },
        { index: 1, id: 'y', name: 'read' },
        { index: 0, args: A },
        { index: 1, args: B },
      ],
    ],
    ['with no index', [{ id: 'x', name: 'read' }, { args: A }, { id: 'y', name: 'read', args: B }]],
    [
      'both at index 0',
      [
        { index: 0, id: 'x', name: 'read', args: A },
        { index: 0, id: 'y', name: 'read' },
        { index: 0, args: B },
      ],
    ],
    [
      'from index 1',
      [
        { index: 1, id: 'x', name: 'read', args: A },
        { index: 2, id: 'y', name: 'read', args: B },
      ],
    ],
    [
      'with empty ids and names on continuations',
      [
        { index: 0, id: 'x', name: 'read' },
        { index: 0, id: '', name: '', args: A },
        { index: 1, id: 'y', name: 'read', args: B },
        { index: 2, id: '', args: '' },
      ],
    ],
    [
      'with id and name repeated',
      [
        { index: 0, id: 'x', name: 'read', args: '{"path":' },
        { index: 0, id: 'x', name: 'read', args: '"a"}' },
        { index: 1, id: 'y', name: 'read', args: B },
      ],
    ],
    [
      'with a new id on each continuation',
      [
        { index: 0, id: 'x', name: 'read' },
        { index: 0, id: 'z', args: A },
        { index: 1, id: 'y', name: 'read', args: B },
      ],
    ],
    [
      'sharing one id',
      [
        { index: 0, id: 'x', name: 'read' },
        { index: 1, id: 'x', name: 'read', args: B },
        { index: 0, id: 'x', args: A },
      ],
    ],
    [
      'with neither id nor index',
      [
        { id: '', name: 'read', args: A },
        { id: '', name: 'read', args: B },
      ],
    ],
    [
      'with arguments as objects',
      [
        { id: 'x', name: 'read', args: { path: 'a' } },
        { id: 'y', name: 'read', args: { path: 'b' } },
      ],
    ],
  ])('%s', async (_, deltas) => {
    const { calls } = await replyTo(...deltas.map(call), finish('stop'), DONE);

    const id = expect.stringMatching(/^\w+$/);
    expect(calls).toEqual([
      { id, name: 'read', arguments: A },
      { id, name: 'read', arguments: B },
    ]);
    expect(calls[0]!.id).not.toBe(calls[1]!.id);
  });
});

test('any text and calls come through, wherever deltas and packets are split', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 20 });
  const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });
  const property = fc.asyncProperty(
    text,
    fc.array(text, { maxLength: 3 }),
    fc.nat(20),
    sizes,
    async (said, values, at, pieces) => {
      const calls = values.map((value, index) => ({
        id: `id${index}`,
        name: 'write',
        arguments: JSON.stringify({ value }),
      }));
      const body = events(
        delta({ content: said.slice(0, at) }),
        delta({ content: said.slice(at) }),
        ...calls.map((it, index) => call({ index, id: it.id, name: it.name, args: it.arguments.slice(0, at) })),
        ...calls.map((it, index) => call({ index, args: it.arguments.slice(at) })),
        DONE,
      );
      expect(replyOf(await provider.ask(inPieces(body, pieces)))).toEqual({ text: said, calls, cut: false });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

describe('arguments', () => {
  test.each(['', ' ', 'null', null, undefined])('%p means no parameters', async (args) => {
    const { calls } = await replyTo(call({ id: 'x', name: 'ls', args }), finish('tool_calls'), DONE);
    expect(calls).toEqual([{ id: 'x', name: 'ls', arguments: '{}' }]);
  });

  test.each(['{"path":', '[]', '"a"', '7', A + B])('%p is invalid, and kept as written', async (args) => {
    const { calls } = await replyTo(call({ id: 'x', name: 'ls', args }), finish('tool_calls'), DONE);
    expect(calls).toEqual([{ id: 'x', name: 'ls', arguments: args, broken: 'invalid' }]);
  });

  test('a call without a name is invalid', async () => {
    expect((await replyTo(call({ id: 'x', args: A }), DONE)).calls[0]!.broken).toBe('invalid');
  });

  test.each([
    ['in the arguments', '{"pa', finish('length')],
    ['before the arguments', '', finish('length')],
    ['as only the native reason tells', '{"pa', finish('tool_calls', { native_finish_reason: 'MAX_TOKENS' })],
  ])('the cap cuts the last call alone, %s', async (_, args, end) => {
    const reply = await replyTo(
      call({ index: 0, id: 'x', name: 'ls' }),
      call({ index: 1, id: 'y', name: 'ls', args }),
      end,
      DONE,
    );
    expect(reply.cut).toBe(true);
    expect(reply.calls.map((it) => it.broken)).toEqual([undefined, 'cut']);
  });
});

describe('usage', () => {
  const base = { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 };
  const plain = { input: 100, cached: 0, output: 20 };
  const cached = { ...plain, cached: 60 };

  test.each<[string, object[], object | null]>([
    ['after the finish, with no choices', [{ choices: [], usage: base }], plain],
    [
      'sent more than once',
      [{ usage: { ...base, total_tokens: 101, completion_tokens: 1 } }, { usage: base }, { usage: null }],
      plain,
    ],
    ['under x_groq', [{ x_groq: { usage: base } }], plain],
    ['inside the choice', [finish('stop', { usage: { ...base, cached_tokens: 60 } })], cached],
    [
      'with the cache counted twice',
      [{ usage: { ...base, prompt_cache_hit_tokens: 60, prompt_tokens_details: { cached_tokens: 60 } } }],
      cached,
    ],
    [
      'with cache hits alone',
      [{ usage: { ...base, prompt_cache_hit_tokens: 60, prompt_tokens_details: null } }],
      cached,
    ],
    ['with reasoning in the total only', [{ usage: { ...base, total_tokens: 150 } }], { ...plain, output: 50 }],
    [
      'with reasoning beside the completion and no total',
      [{ usage: { ...base, total_tokens: undefined, completion_tokens_details: { reasoning_tokens: 40_000 } } }],
      { ...plain, output: 40_020 },
    ],
    [
      'with reasoning inside the completion',
      [{ usage: { ...base, completion_tokens_details: { reasoning_tokens: 15 } } }],
      plain,
    ],
    ['with a cost', [{ usage: { ...base, cost: 0.25 } }], { ...plain, cost: 0.25 }],
    ['missing', [], null],
    ['all zero', [{ usage: { prompt_tokens: 0, completion_tokens: 0 } }], null],
    ['absurd', [{ usage: { ...base, prompt_tokens: 1e30 } }], null],
    ['negative', [{ usage: { ...base, prompt_tokens: -5 } }], null],
  ])('%s', async (_, chunks, usage) => {
    const outcome = await provider.ask(stream(delta({ content: 'Hi' }), finish('stop'), ...chunks, DONE));
    expect(outcome).toEqual({ reply: { text: 'Hi', calls: [], cut: false }, usage });
  });
});

test('cache writes cost their own price, unless the provider names the cost', async () => {
  const overrides = { scripted: { prices: { input: 2, cached_input: 1, cache_write: 4, output: 10 } } };
  const prompt_tokens_details = { cached_tokens: 200_000, cache_write_tokens: 500_000 };
  const usage = { prompt_tokens: 1_000_000, completion_tokens: 100_000, prompt_tokens_details };
  const costOf = async (wire: object) => (await provider.ask(stream({ usage: wire }, DONE), { overrides })).usage?.cost;

  expect(await costOf(usage)).toBeCloseTo(0.6 + 0.2 + 2 + 1);
  expect(await costOf({ ...usage, cost: 7 })).toBe(7);
});

describe('the end of a stream', () => {
  const hi = delta({ content: 'Hi' });

  test.each<[string, unknown[]]>([
    ['[DONE] alone', [hi, DONE]],
    ['[DONE] with no blank line after it', [hi, 'data: [DONE]']],
    ['a finish reason alone', [hi, finish('stop')]],
    ['text after the first finish reason', [finish('stop'), hi, finish('stop'), DONE]],
    ['keep-alives', [': keep-alive\n\n', 'event: ping\ndata: ping\n\n', 'data:\n\n', hi, DONE]],
    ['Windows line ends', [events(hi, DONE).replaceAll('\n', '\r\n')]],
    ['content in parts', [delta({ content: [{ type: 'thinking' }, { type: 'text', text: 'Hi' }] }), DONE]],
  ])('is clean with %s', async (_, items) => {
    expect((await replyTo(...items)).text).toBe('Hi');
  });

  test.each<[string, unknown[], string]>([
    ['neither a reason nor [DONE]', [], 'transient'],
    ['an event that is not JSON', ['data: {"choi\n\n', DONE], 'transient'],
    ['an unknown reason', [finish('insufficient_system_resource'), DONE], 'transient'],
    ['a full window', [finish('model_context_window_exceeded'), DONE], 'overflow'],
    ['a content filter', [finish('sensitive'), DONE], 'bad-request'],
    ['a malformed call', [finish('function_call_filter: MALFORMED_FUNCTION_CALL'), DONE], 'invalid-call'],
    ['an error after the finish', [finish('stop'), { error: { code: 429, message: 'Slow down' } }, DONE], 'rate-limit'],
    ['an error in the choice', [finish('error', { error: { code: 402, message: 'Pay' } }), DONE], 'no-credit'],
    ['an error event', ['event: error\ndata: {"error":{"code":"tool_use_failed"}}\n\n'], 'invalid-call'],
    ['a MiniMax status', [{ base_resp: { status_code: 1008, status_msg: 'Pay' } }], 'no-credit'],
  ])('gives no calls with %s', async (_, end, kind) => {
    const outcome = await provider.ask(stream(call({ id: 'x', name: 'read', args: A }), ...end));
    expect(failureOf(outcome)).toMatchObject({ kind, interrupted: true });
  });

  test('keeps the usage that came with an error', async () => {
    const outcome = await provider.ask(stream({ error: 'Lost', usage: { prompt_tokens: 9, completion_tokens: 2 } }));
    expect(outcome).toMatchObject({ failure: { kind: 'transient' }, usage: { input: 9, output: 2 } });
  });
});

test('a server that does not stream is understood', async () => {
  const message = { content: null, tool_calls: [{ id: 'x', function: { name: 'read', arguments: A } }] };
  const outcome = await provider.ask(status(200, { choices: [{ message, finish_reason: 'tool_calls' }] }));
  expect(replyOf(outcome).calls).toEqual([{ id: 'x', name: 'read', arguments: A }]);
});

test('a thought that the cap cut is not an answer', async () => {
  expect(await replyTo(delta({ content: '<think>Let me' }), finish('length'), DONE)).toMatchObject({
    text: '',
    cut: true,
  });
});
