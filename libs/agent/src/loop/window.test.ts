import { expect, test } from '@jest/globals';
import { type ModelLimits, ok, type Step } from '@lampson/contracts';
import { counterOf } from '@lampson/rules';
import { digestOf, inputSize } from './window.ts';

const [terse, verbose] = ['terse', 'verbose'].map((name) => ({ name, account: 'key' }) as ModelLimits);
const calls = [{ id: '1', name: 'ls', arguments: '{}' }];
const stepsCountedBy = (countedBy?: string): Step[] => [
  { kind: 'briefing', system: '', text: 'x'.repeat(40_000) },
  {
    kind: 'reply',
    reply: { text: '', calls, cut: false },
    usage: { input: 5_000, cached: 0, output: 9 },
    countedBy,
    toolsDigest: digestOf([]),
  },
  { kind: 'result', result: ok('a.txt') },
];

test("a model's own count bounds what it has read", () => {
  expect(inputSize(stepsCountedBy(counterOf(terse!)), [], terse!).bound).toBeLessThan(5_500);
});

test.each([counterOf(terse!), undefined])('a count by %s bounds nothing for another model', (counter) => {
  expect(inputSize(stepsCountedBy(counter), [], verbose!).bound).toBeGreaterThan(40_000);
});

test('tools that the model has not counted yet are bounded in bytes', () => {
  const tools = [{ name: 'grep', description: 'x'.repeat(3_000), parameters: {} }];
  expect(inputSize(stepsCountedBy(counterOf(terse!)), tools, terse!).bound).toBeGreaterThan(8_000);
});

test('an image is reserved by its pixels, and only for a model that sees it', () => {
  const bound = (model: Partial<ModelLimits>, side: number) => {
    const image = {
      type: 'image',
      mediaType: 'image/png',
      base64: 'A'.repeat(2e6),
      width: side,
      height: side,
    } as const;
    const steps = stepsCountedBy().with(2, { kind: 'result', result: { kind: 'ok', parts: [image] } });
    return inputSize(steps, [], { ...terse!, ...model }).bound - inputSize(stepsCountedBy(), [], terse!).bound;
  };
  expect(bound({}, 1_000)).toBeLessThan(500);
  expect(bound({ images: true }, 1_000)).toBeGreaterThan(4_784);
  expect(bound({ images: true }, 1_000)).toBeLessThan(6_000);
  expect(bound({ images: true }, 5_000)).toBeGreaterThan((5_000 / 28) ** 2);
  expect(bound({ images: true, name: 'openai/gpt-4o-mini' }, 1_000)).toBeGreaterThan(25_501);
});
