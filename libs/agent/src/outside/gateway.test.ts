import { describe, expect, test } from '@jest/globals';
import { type AgentCallState, type ModelApi, type ModelLimits, ok, type Step } from '@lampson/contracts';
import { NOT_RUN_HERE } from '@lampson/rules';
import * as fc from 'fast-check';
import { admitRequest, WIRES } from './admit-request.ts';
import { completed, forgottenSteps, withoutImages } from './conversation.ts';
import { RequestSizes } from './request-size.ts';

const APIS: ModelApi[] = ['anthropic', 'responses', 'openai'];
const LIMITS = { name: 'p/m', account: 'a' } as ModelLimits;
const BRIEFING: Step = { kind: 'briefing', system: '', text: 'Go.' };

/** A conversation in which each call has been answered with `text`. */
function conversation(api: ModelApi, ids: string[], text = 'placeholder') {
  const exchange = (id: string) =>
    ({
      anthropic: [
        { role: 'assistant', content: [{ type: 'tool_use', id, name: 'x', input: {} }] },
        { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: text }] },
      ],
      responses: [
        { type: 'reasoning', summary: [], encrypted_content: 'abc' },
        { type: 'function_call', call_id: id, name: 'x', arguments: '{}' },
        { type: 'function_call_output', call_id: id, output: text },
      ],
      openai: [
        { role: 'assistant', tool_calls: [{ id, type: 'function', function: { name: 'x', arguments: '{}' } }] },
        { role: 'tool', tool_call_id: id, content: text },
      ],
    })[api];
  return {
    [api === 'responses' ? 'input' : 'messages']: [
      { role: 'user', content: 'Go.' },
      ...ids.flatMap((id): object[] => exchange(id)),
    ],
  };
}

function admit(api: ModelApi, fields: object, betas = '', awaited: string[] = [], calls: AgentCallState[] = []) {
  const body = JSON.stringify({ model: 'm', stream: true, ...conversation(api, []), ...fields });
  const given = awaited.map((id) => ({ id, name: 'x', arguments: '{}' }));
  return admitRequest({ kind: 'request', body, betas, calls }, { id: 'm', api }, given);
}

function admitted(...args: Parameters<typeof admit>) {
  const request = admit(...args);
  if ('problem' in request) throw new Error(request.problem);
  return request;
}

const exchange = (id: string, result: string, byAgent = false): Step[] => [
  { kind: 'reply', reply: { text: '', cut: false, calls: [{ id, name: 'x', arguments: '{}', byAgent }] }, usage: null },
  { kind: 'result', result: ok(result) },
];
const saying = (content: object) => [{ role: 'user', content: [content] }];

describe('what the gateway admits', () => {
  test.each<[ModelApi, string, object]>([
    ['anthropic', 'tools.0', { tools: [{ type: 'web_search_20250305', name: 'web_search' }] }],
    ['anthropic', 'mcp_servers', { mcp_servers: [] }],
    ['anthropic', 'context_management', { context_management: { edits: [{ type: 'compact_20260112' }] } }],
    [
      'anthropic',
      'messages.0',
      { messages: saying({ type: 'image', source: { type: 'url', url: 'https://example.com' } }) },
    ],
    ['responses', 'tools.0', { tools: [{ type: 'web_search' }] }],
    ['responses', 'input.0', { input: [{ type: 'additional_tools', role: 'developer', tools: [{ type: 'mcp' }] }] }],
    ['responses', 'input.0', { input: [{ type: 'item_reference', id: 'msg_1' }] }],
    ['responses', 'input.0', { input: saying({ type: 'input_image', image_url: 'https://example.com' }) }],
    ['responses', 'previous_response_id', { previous_response_id: 'resp_1' }],
    ['openai', 'n ', { n: 50 }],
    ['openai', 'web_search_options', { web_search_options: {} }],
    ['openai', 'messages.0', { messages: saying({ type: 'image_url', image_url: { url: 'https://example.com' } }) }],
    ['openai', 'stream', { stream: false }],
    ['openai', 'another', { model: 'another' }],
  ])('%s: it refuses and names %s', (api, named, fields) => {
    expect(admit(api, fields)).toEqual({ problem: expect.stringContaining(named) });
  });

  test.each(APIS)('%s: no tier, cap or other unknown field passes', (api) => {
    const extra = {
      service_tier: 'priority',
      speed: 'fast',
      max_tokens: 1e6,
      max_output_tokens: 1e6,
      models: ['dear'],
    };
    expect(admitted(api, extra).fields).toEqual({ stream: true });
  });

  test('a long-lived cache write, a priced beta and a document do not pass', () => {
    const system = [{ type: 'text', text: 'Hi', cache_control: { type: 'ephemeral', ttl: '1h' } }];
    const messages = saying({ type: 'document', source: { type: 'base64', data: 'JVBER' } });
    const request = admitted(
      'anthropic',
      { system, messages },
      'effort-2025-11-24, context-1m-2025-08-07,fast-mode-2026-02-01',
    );
    expect(request.betas).toEqual(['effort-2025-11-24']);
    expect(JSON.stringify(request)).not.toMatch(/ttl|JVBER/);
  });

  test.each([
    [16_000, 12_000],
    [1_200, undefined],
  ])('thinking fits under a cap of %d', (cap, budget) => {
    const { fields } = admitted('anthropic', { thinking: { type: 'enabled', budget_tokens: 31_999 } });
    expect(WIRES.anthropic.bodyOf(fields, [], cap).thinking).toEqual(
      budget && { type: 'enabled', budget_tokens: budget },
    );
  });

  test.each(APIS)('%s: a request with made-up results is refused while the agent still runs the call', (api) => {
    expect(admit(api, conversation(api, ['a']), '', ['a'], [{ id: 'a', state: 'running', text: '' }])).toHaveProperty(
      'problem',
    );
    expect(admit(api, conversation(api, ['a']), '', ['a'])).not.toHaveProperty('problem');
  });

  test.each(APIS)(
    '%s: a request without the last results is admitted, aside, once the agent has told of them',
    (api) => {
      expect(admit(api, {}, '', ['a'])).toHaveProperty('problem');
      const { isAside, results } = admitted(api, {}, '', ['a'], [{ id: 'a', state: 'failed', text: 'No.' }]);
      expect([isAside, results.get('a')]).toEqual([true, { callId: 'a', text: 'No.', isError: true }]);
    },
  );

  test('no JSON makes it throw', async () => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...APIS), fc.array(fc.jsonValue()), fc.jsonValue(), (api, list, tools) => {
        expect(admit(api, { messages: list, input: list, tools })).toBeDefined();
      }),
      { seed: 1 },
    );
  });
});

test('news never follows a system message, which Anthropic would refuse', () => {
  const messages = ['user', 'system'].map((role) => ({ role, content: role }));
  const steps: Step[] = [BRIEFING, { kind: 'news', text: 'Use tabs.' }];
  const sent = completed(admitted('anthropic', { messages }).entries, steps, WIRES.anthropic, []);
  expect(sent).toMatchObject(['user', 'user', 'system'].map((role) => ({ wire: { role } })));
});

describe.each(APIS)('what the gateway adds to a conversation (%s)', (api) => {
  const sent = (ids: string[], steps: Step[], text?: string) =>
    completed(admitted(api, conversation(api, ids, text)).entries, [BRIEFING, ...steps], WIRES[api], ['hunter22']).map(
      ({ wire }) => JSON.stringify(wire),
    );

  test('each request extends the one before, and has each result and each piece of news once', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.boolean(), { maxLength: 8 }), fc.boolean(), (hasNews, reusesIds) => {
        const [ids, steps]: [string[], Step[]] = [[], []];
        let before = sent(ids, steps);
        for (const [at, news] of hasNews.entries()) {
          ids.push(reusesIds ? 'call' : `call${at}`);
          steps.push(
            ...exchange(ids.at(-1) ?? '', `result-${at}`),
            ...(news ? [{ kind: 'news' as const, text: `news-${at}` }] : []),
          );
          const now = sent(ids, steps);
          expect(now.slice(0, before.length)).toEqual(before);
          before = now;
        }
        const expected = hasNews.flatMap((news, at) => [`result-${at}`, ...(news ? [`news-${at}`] : [])]);
        expect(before.join().match(/(?:result|news)-\d|placeholder/g) ?? []).toEqual(expected);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('news outlasts a compaction, and a secret in a result of its own is redacted', () => {
    const steps: Step[] = [{ kind: 'news', text: 'Use tabs.' }, ...exchange('a', '', true), ...exchange('b', '', true)];
    expect(sent(['b'], steps, 'key=hunter22').join()).toMatch(/Use tabs\..*key=\[redacted\]/);
  });

  test('a secret is redacted from whatever else the agent quotes', () => {
    const quoting = { [api === 'responses' ? 'input' : 'messages']: [{ role: 'user', content: '.env has hunter22' }] };
    const [entry] = completed(admitted(api, quoting).entries, [BRIEFING], WIRES[api], ['hunter22']);
    expect(JSON.stringify(entry?.wire)).toContain('.env has [redacted]');
  });

  test('an image can be left out, and the request is then still one of its API', () => {
    const url = 'data:image/png;base64,iVBOR';
    const image = {
      anthropic: { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'iVBOR' } },
      responses: { type: 'input_image', image_url: url },
      openai: { type: 'image_url', image_url: { url } },
    }[api];
    const { entries } = admitted(api, { messages: saying(image), input: saying(image) });
    const plain = entries.map((entry) => withoutImages(entry).wire);
    const again = JSON.stringify(admitted(api, { messages: plain, input: plain }));
    expect(again).toContain('The image is not shown');
    expect(again).not.toContain('iVBOR');
  });

  test('a conversation that is quoted as text is followed by its team results', () => {
    const quoting = { [api === 'responses' ? 'input' : 'messages']: [{ role: 'user', content: NOT_RUN_HERE }] };
    const steps = [BRIEFING, ...exchange('a', 'Task #1'), ...exchange('b', 'its own', true)];
    const added = completed(admitted(api, quoting).entries, steps, WIRES[api], []).at(-1);
    expect(JSON.stringify(added?.wire).match(/Task #1|its own/g)).toEqual(['Task #1']);
  });

  test('a restarted agent is told the calls that it has lost, and no others', () => {
    const steps = [BRIEFING, ...exchange('a', 'first'), ...exchange('b', 'second')];
    const told = (ids: string[]) =>
      JSON.stringify(forgottenSteps(admitted(api, conversation(api, ids)).entries, steps, 9_000));
    expect([[], ['a'], ['a', 'b']].map((ids) => told(ids).match(/first|second/g))).toEqual([
      ['first', 'second'],
      ['second'],
      null,
    ]);
  });

  test("only a request that extends the last is taken at the provider's count", () => {
    const request = (ids: string[], text: string) => admitted(api, conversation(api, ids, text.repeat(10_000)));
    const sizes = new RequestSizes();
    sizes.noteCount(request(['a'], 'x'), LIMITS, 2_000);
    expect(Math.floor(sizes.of(request(['a', 'b'], 'x'), LIMITS).bound / 1_000)).toBe(12);
    expect(sizes.of(request(['a', 'b'], 'y'), LIMITS).bound).toBeGreaterThan(20_000);
  });
});
