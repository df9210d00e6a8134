import { expect, test } from '@jest/globals';
import { textOf } from '@lampson/contracts';
import { useMemory } from './memory-tool.ts';

const memories = { names: async () => ['plan'], read: async () => 'abcdefghij', save: async () => {} };
const read = (offset?: number) => useMemory({ action: 'read', name: 'plan', offset }, memories, 6).then(textOf);

test('a note that is cut says how to get the rest', async () => {
  expect(await read()).toBe('abcdef\n[4 more characters: read it with offset 6.]');
  expect(await read(6)).toBe('ghij');
  expect(await read(10)).toMatch(/^ERROR: the note has 10 characters/);
});
