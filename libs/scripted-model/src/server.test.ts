import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import OpenAI from 'openai';
import { call, CLOSING_NOTE, type ScriptedModel, startScriptedModel, story } from './index.ts';

type Message = OpenAI.ChatCompletionMessageParam;

let model: ScriptedModel;
beforeAll(async () => void (model = await startScriptedModel(() => '')));
afterAll(() => model.close());

function opening(agent: string, briefing = 'Ship it'): Message[] {
  return [
    { role: 'system', content: `You are \`${agent}\`, a member.` },
    { role: 'user', content: briefing },
  ];
}

function ask(messages: Message[], signal?: AbortSignal) {
  const client = new OpenAI({ baseURL: model.url, apiKey: 'none', maxRetries: 0 });
  return client.chat.completions
    .stream({ model: 'scripted', messages, max_tokens: 20 }, { signal })
    .finalChatCompletion();
}

const said = async (messages: Message[]) => (await ask(messages)).choices[0]!.message.content;

test('the official client reads text, calls and usage, and the next request shows results, news and a cache hit', async () => {
  model.play(story({ dev: [[{ text: 'Mañana 🙂', calls: [call('ls'), call('read', '{"path":')] }, 'x'.repeat(500)]] }));
  const first = await ask(opening('dev'));
  const { message } = first.choices[0]!;
  expect(message).toMatchObject({
    content: 'Mañana 🙂',
    tool_calls: [{ function: { name: 'ls', arguments: '{}' } }, { function: { name: 'read', arguments: '{"path":' } }],
  });
  expect(first.usage).toMatchObject({ prompt_tokens: 8, prompt_tokens_details: { cached_tokens: 0 } });

  await ask([
    ...opening('dev'),
    message,
    { role: 'tool', tool_call_id: 'call_0_0', content: 'a.txt' },
    { role: 'user', content: 'Mail' },
  ]);
  expect(model.requests[1]).toMatchObject({
    agent: 'dev',
    briefing: 'Ship it',
    turn: 1,
    step: 1,
    results: ['a.txt'],
    news: ['Mail'],
    usage: { cached: 8, output: 20 },
  });
});

test('each agent has its own turns, and a story that has run out gives a note', async () => {
  model.play(story({ dev: [['one'], [(request) => `turn ${request.turn}`]], qa: [['first']] }));
  const answers = [];
  for (const agent of ['dev', 'qa', 'dev', 'dev', 'ceo']) answers.push(await said(opening(agent)));
  expect(answers).toEqual(['one', 'first', 'turn 2', CLOSING_NOTE, CLOSING_NOTE]);
});

test('a retry after an error or a dropped stream stays in its turn and gets the next answer', async () => {
  model.play(story({ dev: [[{ status: 429 }, { text: 'half', drop: true }, { text: 'whole', usage: null }]] }));
  await expect(ask(opening('dev'))).rejects.toMatchObject({ status: 429 });
  await expect(ask(opening('dev'))).rejects.toThrow();
  expect(await said(opening('dev'))).toBe('whole');
  expect(model.requests.map(({ turn, usage }) => [turn, usage])).toEqual([
    [1, null],
    [1, null],
    [1, null],
  ]);
});

test('a script sees the client hang up', async () => {
  const client = new AbortController();
  const seen = Promise.withResolvers<unknown>();
  model.play(async ({ signal }) => {
    client.abort();
    seen.resolve(await once(signal, 'abort'));
    return 'too late';
  });
  await expect(ask(opening('dev'), client.signal)).rejects.toThrow();
  await seen.promise;
  expect(model.requests[0]!.usage).toBeNull();
});

test('a script that throws gives the client its reason', async () => {
  model.play(() => Promise.reject(new Error('no such task')));
  await expect(ask(opening('dev'))).rejects.toThrow('no such task');
});
