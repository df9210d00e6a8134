import { expect, test } from '@jest/globals';
import { checkedArguments } from './check-arguments.ts';

const tool = (schema: object) => ({ name: 'it', description: '', parameters: { type: 'object', ...schema } });

test('choices that differ only in their format both pass, and another type does not', () => {
  const due = { oneOf: ['date', 'date-time'].map((format) => ({ type: 'string', format })) };

  expect(checkedArguments(tool({ properties: { due } }), { due: '2026-01-02' })).toEqual({ due: '2026-01-02' });
  expect(() => checkedArguments(tool({ properties: { due } }), { due: 5 })).toThrow(/it did not run. due: /);
});

test('under a schema that cannot be read, only a required argument keeps its null', () => {
  const unread = tool({ properties: { limit: { type: 'integer' } }, required: ['owner'], not: { required: ['x'] } });

  expect(checkedArguments(unread, { q: 'x', limit: null, owner: null })).toEqual({ q: 'x', owner: null });
});
