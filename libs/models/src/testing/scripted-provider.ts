import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import type { ModelFailure, ModelOutcome, ModelRequest, ModelSettings, Reply } from '@lampson/contracts';
import { openModel } from '../open-model.ts';

export type Answer = (response: ServerResponse) => unknown;

interface Received {
  url: string | undefined;
  headers: IncomingHttpHeaders;
  raw: string;
  body: Record<string, unknown> & {
    input: Record<string, unknown>[];
    messages: Record<string, unknown>[];
    tools: { function: { parameters: unknown } }[];
  };
}

export interface ScriptedProvider {
  url: string;
  answer: Answer;
  received: Received[];
  /** Settings whose default model is this server. */
  settings(changes?: Partial<ModelSettings>): ModelSettings;
  ask(answer: Answer, changes?: Partial<ModelSettings>, request?: Partial<ModelRequest>): Promise<ModelOutcome>;
}

export const HELLO: ModelRequest = { messages: [{ role: 'user', text: 'Hello' }], tools: [], maxOutput: 100 };
export const NO_SETTINGS: ModelSettings = { keys: {}, timeoutSeconds: 180, overrides: {} };
export const DONE = 'data: [DONE]\n\n';

/** A loopback server for one test file, which answers with whatever bytes a test scripts. */
export function scriptedProvider(): ScriptedProvider {
  const provider: ScriptedProvider = {
    url: '',
    answer: stream(DONE),
    received: [],
    settings: (changes) => ({ ...NO_SETTINGS, baseUrl: provider.url, model: 'scripted', ...changes }),
    ask(answer, changes, request) {
      provider.answer = answer;
      return openModel(provider.settings(changes)).complete({ ...HELLO, ...request }, new AbortController().signal);
    },
  };
  const server = createServer({ noDelay: true }, (request, response) => {
    void text(request).then((raw) => {
      provider.received.push({ url: request.url, headers: request.headers, raw, body: JSON.parse(raw || '{}') });
      return provider.answer(response);
    });
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    provider.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  });
  beforeEach(() => {
    provider.received = [];
  });
  afterAll(() => {
    server.close().closeAllConnections();
  });
  return provider;
}

/** Strings go out as they are; anything else as one event. */
export function events(...items: unknown[]): string {
  return items.map((item) => (typeof item === 'string' ? item : `data: ${JSON.stringify(item)}\n\n`)).join('');
}

export function begin(response: ServerResponse): ServerResponse {
  return response.writeHead(200, { 'content-type': 'text/event-stream' });
}

export function stream(...items: unknown[]): Answer {
  return (response) => begin(response).end(events(...items));
}

/** Sends `body` in pieces of the given sizes, repeated, and lets the client read between them. */
export function inPieces(body: string, sizes: number[]): Answer {
  return async (response) => {
    const bytes = Buffer.from(body);
    begin(response);
    for (let start = 0, piece = 0; start < bytes.length; piece++) {
      const end = start + (sizes[piece % sizes.length] ?? bytes.length);
      response.write(bytes.subarray(start, end));
      await new Promise(setImmediate);
      start = end;
    }
    response.end();
  };
}

export function status(code: number, body: unknown, headers: Record<string, string> = {}): Answer {
  return (response) =>
    response
      .writeHead(code, { 'content-type': 'application/json', ...headers })
      .end(typeof body === 'string' ? body : JSON.stringify(body));
}

export function delta(fields: object): object {
  return { choices: [{ delta: fields }] };
}

export function finish(reason: string, more: object = {}): object {
  return { choices: [{ delta: {}, finish_reason: reason, ...more }] };
}

export function call({ name, args, ...rest }: Record<string, unknown>): object {
  return delta({ tool_calls: [{ ...rest, function: { name, arguments: args } }] });
}

/** The events of one content block of the Messages API. */
export function block(index: number, opened: object, ...deltas: object[]): object[] {
  return [
    { type: 'content_block_start', index, content_block: opened },
    ...deltas.map((piece) => ({ type: 'content_block_delta', index, delta: piece })),
    { type: 'content_block_stop', index },
  ];
}

export function textBlock(index: number, ...pieces: string[]): object[] {
  return block(index, { type: 'text', text: '' }, ...pieces.map((piece) => ({ type: 'text_delta', text: piece })));
}

/** The events of a response of the Responses API that writes `items` and then ends as `ending` says. */
export function responseOf(
  items: Record<string, unknown>[],
  ending: { status: string } & Record<string, unknown> = { status: 'completed' },
): object[] {
  return [
    { type: 'response.created', response: { status: 'in_progress', output: [] } },
    ...items.flatMap((item, output_index) => [
      { type: 'response.output_item.added', output_index, item: { type: item.type, id: item.id } },
      { type: 'response.output_item.done', output_index, item },
    ]),
    { type: `response.${ending.status}`, response: { output: items, ...ending } },
  ];
}

export function replyOf(outcome: ModelOutcome): Reply {
  if ('failure' in outcome) throw new Error(outcome.failure.message);
  return outcome.reply;
}

export function failureOf(outcome: ModelOutcome): ModelFailure {
  if ('reply' in outcome) throw new Error(`Expected a failure, got ${JSON.stringify(outcome.reply)}`);
  return outcome.failure;
}
