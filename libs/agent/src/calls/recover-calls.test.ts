import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { findTextCalls } from './find-text-calls.ts';
import { recoverCalls } from './recover-calls.ts';

const recover = (text: string, cut = false) => recoverCalls({ text, calls: [], cut }, 3);
const callsIn = (text: string) => recover(text).calls.map((call) => [call.name, JSON.parse(call.arguments)]);
const READ = '{"name": "read", "arguments": {"path": "a.js"}}';
const fenced = (text: string) => `\`\`\`json\n${text}\n\`\`\``;

test.each([
  READ,
  fenced(READ),
  `I'll read the file first.\n${fenced(READ)}`,
  `The total is wrong.\n<tool_call>\n${READ}\n</tool_call>`,
  `<tool_call>${READ}`,
  `I will read it now.\n${READ}\nI have read it, and all is well.`,
  `I'll do it in two steps.\n${READ}\nThat shows the fault, so:\n{"name": "bash", "arguments": {"command": "rm a.js"}}`,
  `Here it is:\n<action>\n${READ}\n</tool_call>`,
  `[TOOL_CALLS][${READ}]`,
  '<|python_tag|>{"name": "read", "parameters": {"path": "a.js"}}',
  '{"tool": "read", "path": "a.js"}',
  '{"tool_calls": [{"id": "1", "type": "function", "function": {"name": "read", "arguments": "{\\"path\\": \\"a.js\\"}"}}]}',
  '<function=read>{"path": "a.js"}</function>',
  '<tool_call>\n<function=read>\n<parameter=path>\na.js\n</parameter>\n</function>\n</tool_call>',
  '<tool_call>read\n<arg_key>path</arg_key>\n<arg_value>a.js</arg_value>\n</tool_call>',
  '<minimax:tool_call>\n<invoke name="read">\n<parameter name="path">a.js</parameter>\n</invoke>\n</minimax:tool_call>',
])('%j is a call', (text) => {
  expect(callsIn(text)).toEqual([['read', { path: 'a.js' }]]);
});

test('several calls keep their order and get ids of their own, and the words before them stay', () => {
  const { text, calls } = recover(
    `Let me look.\n<tool_call>${READ}</tool_call>\n<tool_call>{"name": "ls"}</tool_call>`,
  );

  expect(text).toBe('Let me look.');
  expect(calls).toMatchObject([
    { name: 'read', id: 't00003000' },
    { name: 'ls', id: 't00003001' },
  ]);
});

test.each([
  `The log has this call:\n${fenced(READ)}`,
  `The format is:\n\`\`\`\n<tool_call>${READ}</tool_call>\n\`\`\``,
  `The file says: "<tool_call>${READ}</tool_call>`,
  `${fenced(READ)}\nThat would read the file.`,
  `<tool_call>${READ}</tool_call><tool_response>made up</tool_response>`,
  `${READ}\n{"name": "write", "arguments": {"path": "a.js", "content": "cut sh`,
  '<tool_call>{"name": "read", "arguments": {path: "a.js"}}</tool_call>',
  '<function=write><parameter=path>a</parameter><parameter=content>cut sh',
])('%j is noticed, and not run', (text) => {
  expect(recover(text)).toEqual({ text, calls: [], cut: false });
  expect(findTextCalls(text)).not.toEqual([]);
});

test.each(['{"name": "list", "version": "1.0.0"}', '{"name": "Ana", "arguments": {}}', 'Use { "a": 1 } there.'])(
  '%j is no call',
  (text) => expect(findTextCalls(text)).toEqual([]),
);

test('in the answer to a question, a call that has words after it, or could change something, is a quotation', () => {
  const text = `Let me check. The log has\n${READ}\nand that failed.`;
  expect(recoverCalls({ text, calls: [], cut: false }, 3, { isQuestion: true }).calls).toEqual([]);
  const example = `Let me take an example:\n${fenced('{"name": "bash", "arguments": {"command": "rm notes.txt"}}')}`;
  expect(recoverCalls({ text: example, calls: [], cut: false }, 3, { isQuestion: true }).calls).toEqual([]);
});

test('nothing is recovered from a reply that the cap cut', () => {
  expect(recover(READ, true).calls).toEqual([]);
});

test('arguments that were encoded twice are decoded', () => {
  const call = { id: 'a', name: 'ls', arguments: JSON.stringify('{"path":"a"}'), broken: 'invalid' as const };
  expect(recoverCalls({ text: '', cut: false, calls: [call] }, 1).calls).toEqual([
    { id: 'a', name: 'ls', arguments: '{"path":"a"}' },
  ]);
});

test('whatever a file holds, it is written as given or the call is sent back', async () => {
  const parts = fc.constantFrom('```', '"', '\\', '{', '}', '[', '\n', 'a', '<tool_call>', '</tool_call>', READ);
  await fc.assert(
    fc.property(fc.array(parts), fc.boolean(), (pieces, tagged) => {
      const args = { path: 'a.md', content: pieces.join('') };
      const json = JSON.stringify({ name: 'write', arguments: args });
      const unreadable = tagged && args.content.includes('</tool_call>');
      expect(callsIn(tagged ? `<tool_call>${json}</tool_call>` : json)).toEqual(unreadable ? [] : [['write', args]]);
    }),
    { seed: 13, numRuns: 500 },
  );
});
