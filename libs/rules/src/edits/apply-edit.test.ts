import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { applyEdit } from './apply-edit.ts';

function edit(file: string, old_string: string, new_string: string, replace_all = false) {
  const result = applyEdit(Buffer.from(file), { old_string, new_string, replace_all });
  return result.kind === 'edited' ? result.content.toString() : result.text;
}

test.each([
  ['an exact match, with $ as text', 'a = 1;\n', '1', '$&', 'a = $&;\n'],
  ['exact before loose', 'a  b\na b\n', 'a b', 'c', 'a  b\nc\n'],
  ['CRLF', 'a\r\nb\r\nc\r\n', 'a\nb', 'a\nx\nb', 'a\r\nx\r\nb\r\nc\r\n'],
  ['a new line in a CRLF file', 'a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['a match that starts at a CRLF', 'a\r\nb\r\n', '\nb', '\nc', 'a\r\nc\r\n'],
  ['mixed line ends', 'a\r\nb\nc\r\nd\n', 'a\nb\nc', 'a\nb\nx', 'a\r\nb\nx\r\nd\n'],
  [
    'tabs typed as spaces',
    '\tif (a) { \n\t\tb;\n\t}\n',
    '  if (a) {\n    b;',
    '  if (a) {\n    c;',
    '\tif (a) { \n\t\tc;\n\t}\n',
  ],
  ['lost indentation', '    a\n    b\n', 'a\nb\n', 'a\nif x:\n  b\n', '    a\n    if x:\n      b\n'],
  ['a BOM', '\uFEFFa  à\nb', 'a à', 'c', '\uFEFFc\nb'],
  ['deleting lines', 'a\r\n  b \r\nc\r\n', 'b\n', '', 'a\r\nc\r\n'],
])('%s', (_name, file, old, wanted, expected) => {
  expect(edit(file, old, wanted)).toBe(expected);
});

test('replace_all takes every match', () => {
  expect(edit('a a\na', 'a', 'aa', true)).toBe('aa aa\naa');
  expect(edit('a  b\n\ta   b\n', 'a b', 'c', true)).toBe('c\n\tc\n');
  expect(edit('a\nb\nX\r\na\r\nb\r\n', 'a\nb', 'c\nd', true)).toBe('c\nd\nX\r\nc\r\nd\r\n');
  expect(edit('(a\r\nb\nc) (a\nb\nc)', 'a\nb\nc', 'a\nb\nx', true)).toBe('(a\r\nb\nx) (a\nb\nx)');
  expect(edit('a\r\nb\n', '\r\n', '\n', true)).toBe('a\nb\n');
});

test('line ends never change what an edit finds', async () => {
  const text = (minLength: number) => fc.string({ unit: fc.constantFrom('a', 'b', '\n'), minLength, maxLength: 3 });
  const file = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n'), maxLength: 30 });
  const plain = (content: string) => content.replaceAll('\r\n', '\n');
  const property = fc.property(file, text(1), text(0), fc.boolean(), (content, old, wanted, all) => {
    expect(plain(edit(content, old, wanted, all))).toBe(edit(plain(content), old, wanted, all));
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
});

test.each(['caf\uFFFD', 'café'])('%s is not found in a Latin-1 file, and the error says why', (old_string) => {
  const result = applyEdit(Buffer.from('café\n', 'latin1'), { old_string, new_string: 'tea' });
  expect(result).toMatchObject({ text: expect.stringContaining('not UTF-8') });
});

test.each([
  ['a\nb\na\n', 'a', /several places \(line 1, 3\).*replace_all/],
  ['a\nb\nX\r\na\r\nb\r\n', 'a\nb', /several places \(line 1, 4\)/],
  ['x\nx\nx\n', 'x\nx', /several places \(line 1, 2\)/],
  ['x \nx \nx \n', 'x\nx', /several places \(line 1, 2\)/],
  ['a\nb\nc\n', 'b\nd', /matches line 2, but line 3 is "c"/],
  ['a\n', '   1\ta', /line numbers/],
  ['a\n', 'z', /Read the file again/],
  ['a\n', '', /empty/],
  ['a\n\nb', '  ', /not found/],
])('in %j, %j is an error that helps', (file, old, help) => {
  expect(edit(file, old, 'new')).toMatch(new RegExp(`${help.source}.*The file is unchanged`));
});

test('a result past the size limit is refused', () => {
  expect(edit('a'.repeat(10_000), 'a', 'b'.repeat(100_000), true)).toContain('limit');
});

test('no byte outside the changed line changes, whatever the bytes and the drift', async () => {
  const bytes = fc.uint8Array().map((array) => Buffer.from(array));
  const space = fc.constantFrom('', ' ', '\t', '    ');
  const property = fc.property(
    bytes,
    bytes,
    space,
    space,
    fc.constantFrom('\n', '\r\n'),
    (head, tail, indent, trail, end) => {
      const file = (middle: string) =>
        Buffer.concat([
          head,
          Buffer.from(['', `${indent}first${trail}`, indent + middle, `${indent}last${trail}`, ''].join(end)),
          tail,
        ]);
      const result = applyEdit(file('old'), { old_string: 'first\nold\nlast', new_string: 'first\nnéw\nlast' });
      expect(result).toMatchObject({ kind: 'edited', content: file('néw'), replacements: 1 });
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
