import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { DONE, failureOf, inPieces, replyOf, scriptedProvider } from '../testing/scripted-provider.ts';

interface Expected {
  toolCalls: { id: string; name: string; arguments: string; validJson: boolean }[];
  finishReason: string | null;
  usage: { prompt: number; completion: number; total: number; cached: number | null } | null;
  error: { message: string } | null;
  text: string;
  reasoningChars: number;
}

const folder = process.env.LAMPSON_RECORDED_STREAMS;
const provider = scriptedProvider();

if (folder) {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const expectations: Record<string, Expected> = JSON.parse(read('expected.json'));
  const recordings = readdirSync(folder).filter((file) => /\.(sse|jsonl)$/.test(file));

  test.each(recordings)('%s gives its calls and usage, however it is split', async (file) => {
    const body = file.endsWith('.sse') ? read(file) : read(file).replaceAll(/^.+$/gm, 'data: $&\n\n') + DONE;
    const pieceSizes = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 5, maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(pieceSizes, (sizes) => replay(body, sizes, expectations[file]!)),
      { seed: 1, numRuns: 6, examples: [[[Infinity]]] },
    );
  });
} else {
  process.stderr.write('Skipped the recorded provider streams: LAMPSON_RECORDED_STREAMS names no folder.\n');
  test.skip('recorded provider streams (set LAMPSON_RECORDED_STREAMS)', () => {});
}

async function replay(body: string, sizes: number[], expected: Expected) {
  const outcome = await provider.ask(inPieces(body, sizes));

  const { usage } = expected;
  const tokens = usage && { input: usage.prompt, cached: usage.cached ?? 0, output: usage.total - usage.prompt };
  expect(outcome).toMatchObject({ usage: tokens });
  if (expected.error) {
    expect(failureOf(outcome)).toMatchObject({
      message: expect.stringContaining(expected.error.message),
      interrupted: true,
    });
    return;
  }

  const { text, calls, cut, reasoning } = replyOf(outcome);
  expect(text).toBe(expected.text);
  expect(calls).toEqual(
    expected.toolCalls.map((it) => ({
      id: it.id,
      name: it.name,
      arguments: it.arguments,
      broken: it.validJson ? undefined : 'cut',
    })),
  );
  expect(cut).toBe(expected.finishReason === 'length' || expected.toolCalls.some((it) => !it.validJson));

  const fields = (reasoning?.fields ?? {}) as Partial<
    Record<'reasoning' | 'reasoning_content', string> & { reasoning_details: { text?: string }[] }
  >;
  const thought = fields.reasoning_content ?? fields.reasoning ?? fields.reasoning_details?.[0]?.text ?? '';
  expect(Array.from(thought)).toHaveLength(expected.reasoningChars);
}
