import { describe, expect, test } from '@jest/globals';
import type { ChatMessage, ModelRequest, ModelSettings, Reply, ToolCall } from '@lampson/contracts';
import { PRESETS } from '../setup/presets.ts';
import { call, delta, DONE, replyOf, scriptedProvider, stream } from '../testing/scripted-provider.ts';

const provider = scriptedProvider();
const system: ChatMessage = { role: 'system', text: 'Rules' };
const user: ChatMessage = { role: 'user', text: 'Hello' };
const ls: ToolCall = { id: 'x', name: 'ls', arguments: '{ }' };
const said = (reply: Partial<Reply>): ChatMessage => ({
  role: 'assistant',
  reply: { text: '', calls: [], cut: false, ...reply },
});
const tool = (parameters: Record<string, unknown>) => ({ name: 'ls', description: 'Lists', parameters });

async function sent(settings: Partial<ModelSettings>, request: Partial<ModelRequest> = {}) {
  replyOf(await provider.ask(stream(DONE), settings, request));
  return provider.received.at(-1)!;
}

async function replayed(reply: Partial<Reply>, settings: Partial<ModelSettings> = {}) {
  return (await sent(settings, { messages: [user, said(reply)] })).body.messages[1];
}

describe('fields', () => {
  const zai = { max_tokens: 100, thinking: { type: 'enabled', clear_thinking: false }, tool_stream: true };
  const special: Record<string, object> = {
    openai: { max_completion_tokens: 100 },
    groq: { max_completion_tokens: 100 },
    minimax: { max_completion_tokens: 100 },
    ollama: { max_tokens: 100, temperature: 0.2, top_p: 0.95 },
    glm: zai,
    'glm-coding': zai,
  };

  test.each([...PRESETS.keys(), 'unheard-of', 'constructor', undefined])(
    '%s gets what it needs and no more',
    async (name) => {
      expect((await sent({ provider: name })).body).toEqual({
        model: 'scripted',
        stream: true,
        stream_options: { include_usage: true },
        ...(new Map(Object.entries(special)).get(name ?? '') ?? { max_tokens: 100 }),
        messages: [{ role: 'user', content: 'Hello' }],
      });
    },
  );

  test("body replaces a preset's temperature", async () => {
    const overrides = { scripted: { body: { temperature: 0.7 } } };
    expect((await sent({ provider: 'ollama', overrides })).body).toMatchObject({ temperature: 0.7, top_p: 0.95 });
  });

  test('stream_options can be turned off', async () => {
    expect((await sent({ overrides: { scripted: { stream_usage: false } } })).body).not.toHaveProperty(
      'stream_options',
    );
  });

  test('OpenRouter is asked to cache only for the models that need it', async () => {
    const bodyFor = async (model: string) =>
      (await sent({ provider: 'openrouter', model }, { messages: [system, user] })).body;
    const marker = { cache_control: { type: 'ephemeral' } };
    const messages = [{ content: [{ type: 'text', text: 'Rules', ...marker }] }, { content: 'Hello' }];

    expect(await bodyFor('anthropic/claude-sonnet-4.5')).toMatchObject({ ...marker, messages });
    const qwen = await bodyFor('qwen/qwen3-max');
    expect(qwen).toMatchObject({ messages });
    expect(qwen).not.toHaveProperty('cache_control');
    expect(JSON.stringify(await bodyFor('openai/gpt-5'))).not.toContain('cache_control');
  });
});

test.each([...PRESETS.keys()])('each request to %s extends the last, byte for byte', async (name) => {
  const settings = { provider: name, model: 'anthropic/claude' };
  const tools = [tool({ type: 'object' })];
  const messages: ChatMessage[] = [system, user];
  for (const id of ['functions.ls:0', '', 'functions.ls:0']) {
    const answer = stream(delta({ reasoning_content: id }), call({ id, name: 'ls', args: id && '{ }' }), DONE);
    const reply = replyOf(await provider.ask(answer, settings, { messages, tools }));
    messages.push({ role: 'assistant', reply }, { role: 'tool', callId: reply.calls[0]!.id, text: 'a.txt' });
  }
  await sent(settings, { messages, tools });

  const bodies = provider.received.map(({ raw }) => raw.slice(0, -']}'.length));
  expect(bodies).toHaveLength(4);
  bodies.slice(1).forEach((body, step) => expect(body.slice(0, bodies[step]!.length)).toBe(bodies[step]));
});

describe('history', () => {
  test('arguments go back as written, and a broken call as {}', async () => {
    const calls: ToolCall[] = [ls, { id: 'y', name: 'l s<|', arguments: '{"pa', broken: 'cut' }];
    expect(await replayed({ calls })).toEqual({
      role: 'assistant',
      content: null,
      tool_calls: [
        { id: 'x', type: 'function', function: { name: 'ls', arguments: '{ }' } },
        { id: 'y', type: 'function', function: { name: 'l_s__', arguments: '{}' } },
      ],
    });
  });

  test('holds no empty turn or result', async () => {
    const messages: ChatMessage[] = [
      user,
      said({ text: ' \n' }),
      said({ calls: [ls] }),
      { role: 'tool', callId: 'x', text: '' },
    ];
    expect((await sent({}, { messages })).body.messages.map((it) => it.content)).toEqual(['Hello', null, '(empty)']);
  });

  test('holds no half of a surrogate pair, raw or escaped', async () => {
    const calls = [{ ...ls, arguments: String.raw`{"a":"\ud83d \ud83d\ude00 \\ud83d"}` }];
    expect(await replayed({ text: '😀\ud83d', calls })).toMatchObject({
      content: '😀\ufffd',
      tool_calls: [{ function: { arguments: String.raw`{"a":"\ufffd \ud83d\ude00 \\ud83d"}` } }],
    });
  });

  test.each([
    ['kimi', /^functions\.ls:0$/],
    ['openai', /^call_\w{24}$/],
  ])('%s gets an id that it takes, on the call and on its result', async (name, pattern) => {
    const id = 'functions.ls:0';
    const messages: ChatMessage[] = [said({ calls: [{ ...ls, id }] }), { role: 'tool', callId: id, text: 'a' }];
    const [assistant, result] = (await sent({ provider: name }, { messages })).body.messages;
    expect(result!.tool_call_id).toMatch(pattern);
    expect(assistant).toMatchObject({ tool_calls: [{ id: result!.tool_call_id }] });
  });
});

describe('reasoning', () => {
  const piece = (fields: object) => ({ type: 'reasoning.text', index: 0, ...fields });
  const sealed = { type: 'reasoning.encrypted', index: 0, data: 'sealed' };

  test.each<[string, object[], object]>([
    ['reasoning_content', [{ reasoning_content: 'H' }, { reasoning_content: 'm' }], { reasoning_content: 'Hm' }],
    ['reasoning', [{ reasoning: 'Hm', reasoning_content: '' }], { reasoning: 'Hm' }],
    ['both at once', [{ reasoning: 'Hm', reasoning_content: 'Hm' }], { reasoning_content: 'Hm' }],
    ['think tags', [{ content: '<thi' }, { content: 'nk>Hm</think>\n' }], { content: '<think>Hm</think>\nHi' }],
    [
      'signed details',
      [piece({ text: 'H' }), piece({ text: 'm' }), piece({ signature: 's' }), sealed, sealed].map((it) => ({
        reasoning: 'x',
        reasoning_details: [it],
      })),
      { reasoning_details: [piece({ text: 'Hm', signature: 's' }), sealed, sealed] },
    ],
  ])('in %s goes back to its own model alone', async (_, deltas, fields) => {
    const reply = replyOf(await provider.ask(stream(...deltas.map(delta), delta({ content: 'Hi' }), DONE)));

    expect(reply.text).toBe('Hi');
    expect(await replayed(reply)).toEqual({ role: 'assistant', content: 'Hi', ...fields });
    expect(await replayed(reply, { model: 'another' })).toEqual({ role: 'assistant', content: 'Hi' });
  });

  test.each(['deepseek', 'kimi'])('%s gets the field even where there was none', async (name) => {
    expect(await replayed({ calls: [ls] }, { provider: name })).toHaveProperty('reasoning_content', '');
  });

  test('groq gets none back', async () => {
    const reasoning = { model: 'groq/scripted', fields: { reasoning: 'Hm' } };
    expect(await replayed({ text: 'Hi', reasoning }, { provider: 'groq' })).toEqual({
      role: 'assistant',
      content: 'Hi',
    });
  });

  test("Gemini gets its signature back, and a stand-in for another model's", async () => {
    const signed = (signature: string) => ({ extra_content: { google: { thought_signature: signature } } });
    const answer = stream(call({ id: 'x', name: 'ls', args: '{}' }), delta({ tool_calls: [signed('mine')] }), DONE);
    const reply = replyOf(await provider.ask(answer, { provider: 'gemini' }));

    expect(await replayed(reply, { provider: 'gemini' })).toMatchObject({ tool_calls: [signed('mine')] });
    expect(await replayed(reply, { provider: 'gemini', model: 'another' })).toMatchObject({
      tool_calls: [signed('skip_thought_signature_validator')],
    });
    expect(JSON.stringify(await replayed(reply, { provider: 'openai' }))).not.toContain('extra_content');
  });
});

describe('tool schemas', () => {
  const schemaFor = async (name: string, parameters: Record<string, unknown>) =>
    (await sent({ provider: name }, { tools: [tool(parameters)] })).body.tools[0]!.function.parameters;

  const rich = {
    type: 'object',
    additionalProperties: false,
    required: ['const'],
    $defs: { node: { type: 'object', properties: { next: { $ref: '#/$defs/node' } } } },
    properties: {
      const: { type: 'string', const: 'a', examples: ['a'] },
      count: { description: 'How many', anyOf: [{ type: 'null' }, { type: 'integer', exclusiveMinimum: 0 }] },
      pair: { type: ['array', 'null'], items: [{ type: 'number' }, { type: 'number' }] },
      list: { $ref: '#/$defs/node' },
      both: {
        allOf: [
          { properties: { a: true }, required: ['a'] },
          { properties: { b: true }, required: ['b'] },
        ],
      },
    },
  };

  test.each(['openai', 'gemini'])('%s always gets an object with properties', async (name) => {
    expect(await schemaFor(name, {})).toEqual({ type: 'object', properties: {} });
  });

  test('stay whole for a provider that takes them', async () => {
    expect(await schemaFor('openai', { $schema: 'draft', ...rich })).toEqual(rich);
  });

  test('have no union at the root, which no provider takes', async () => {
    const first = { type: 'object', properties: { a: { type: 'string' } } };
    expect(await schemaFor('openai', { anyOf: [first, { type: 'object' }] })).toEqual(first);
  });

  test('are cut down to the basic keywords for the others', async () => {
    expect(await schemaFor('gemini', { $schema: 'draft', ...rich })).toEqual({
      type: 'object',
      required: ['const'],
      properties: {
        const: { type: 'string', enum: ['a'] },
        count: { type: 'integer', description: 'How many' },
        pair: { type: 'array', items: { type: 'number' } },
        list: { type: 'object', properties: { next: {} } },
        both: { properties: { a: {}, b: {} }, required: ['a', 'b'] },
      },
    });
  });

  test('references that double at each level stay small', async () => {
    const level = (n: number) => ({ properties: { a: { $ref: `#/$defs/${n + 1}` }, b: { $ref: `#/$defs/${n + 1}` } } });
    const $defs = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [n, level(n)]));
    expect(JSON.stringify(await schemaFor('gemini', { $defs, $ref: '#/$defs/0' })).length).toBeLessThan(50_000);
  });
});
