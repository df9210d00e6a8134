import { describe, expect, test } from '@jest/globals';
import { ok, type Step } from '@lampson/contracts';
import { type AnswerContext, flawOf, flawText } from './flaw.ts';
import { isQuestion } from './phrases.ts';

const after = (name: string, text = 'ok'): Step[] => [
  { kind: 'reply', usage: null, reply: { text: '', cut: false, calls: [{ id: 'a', name, arguments: '{}' }] } },
  { kind: 'result', result: ok(text) },
];
const flaw = (text: string, context: Partial<AnswerContext> = {}, steps: Step[] = []) =>
  flawOf(text, steps, { as: 'result', wordsSuffice: false, changed: false, called: steps.length > 0, ...context });
const CODE = 'Change it to:\n```js\nreturn a + b;\n```';

describe("a solo agent's reply", () => {
  test.each([
    [' \n', 'empty'],
    ['Let me check the test file.', 'announced'],
    ['I’ll fix cart.js. That should make the test pass.', 'announced'],
    ['Now I will run the tests:', 'announced'],
    ['Voy a leer el archivo.', 'announced'],
    ['Let me run the tests to see if they pass.', 'announced'],
    ['Voy a leer el archivo y luego lo corrijo.', 'announced'],
    ['Let me figure out what is wrong.', 'announced'],
    ["I'm now going to debug it.", 'announced'],
    ['I should carefully read the file first.', 'announced'],
    ['Running the tests...', 'announced'],
    ['Next step: edit cart.js.', 'announced'],
    ['{"name": "run_tests", "arguments": {}}', 'text-call'],
    ['{"action": "read", "path": "cart.js"}', 'text-call'],
    ["{'name': 'read', 'arguments': {'path': 'a'}}", 'text-call'],
    ['read(path="cart.js")', 'text-call'],
    ['<read><path>cart.js</path></read>', 'text-call'],
    ['Action: bash\nAction Input: npm test', 'text-call'],
    ['[TOOL_CALLS]read[ARGS]{"path": "a"}', 'text-call'],
    ['<|tool_call_begin|>functions.read:0', 'text-call'],
    ['-  return a - b;\n+  return a + b;', 'shown-as-text'],
    ['Fixed the bug. All tests pass.', 'claimed'],
    ["It can't be done here, so I'll leave it. Let me know what you think.", null],
    [CODE, 'shown-as-text'],
    ['--- a/cart.js\n+++ b/cart.js\n@@ -1 +1 @@\n-a\n+b', 'shown-as-text'],
    ['{"name": "read", "arguments": {"path": "a"}} and so on', 'text-call'],
    ["I've verified that npm test passes.", 'claimed'],
    ['The file has been successfully created.', 'claimed'],
    ['There is no such file in this project, so there is nothing to do.', null],
  ])('%j, with nothing done, is %s', (text, kind) => expect(flaw(text)).toBe(kind));

  test.each([
    [CODE, null],
    ["I fixed the sum. Let me know if you'd like more.", null],
    ["I fixed the sum. If you want, I'll add a test.", null],
    ["Let me check that first. Yes: it's fixed.", null],
    ['I added it. Let me commit my changes and ask you to merge them.', null],
    ['I fixed the sum. Next, I need to run the tests.', 'announced'],
  ])('%j, after a change, is %s', (text, kind) => expect(flaw(text, { changed: true }, after('edit'))).toBe(kind));

  test('may answer a question with code, or with a quoted call', () => {
    expect(flaw(CODE, { wordsSuffice: true })).toBeNull();
    expect(flaw('Send {"name": "ls", "arguments": {}} to list it.', { wordsSuffice: true })).toBeNull();
    expect(flaw('Let me look at the file.', { wordsSuffice: true })).toBe('announced');
  });

  test.each([
    'We need to add tests for the cart.',
    "Let's see: 17 * 3 = 51.",
    'Dear Ana, thank you for writing. I am sorry about the lamp. I will look into your refund today.',
  ])('%j answers a question', (text) => expect(flaw(text, { wordsSuffice: true })).toBeNull());

  test('that ends in a call is no answer to a question, until it is given twice', () => {
    const text = 'To answer that:\n```json\n{"name": "read", "arguments": {"path": "a"}}\n```';
    expect(flaw(text, { wordsSuffice: true })).toBe('text-call');
    expect(
      flaw(text, { wordsSuffice: true, called: false }, [{ kind: 'notice', about: 'text-call', text: '' }]),
    ).toBeNull();
  });

  test('with broken JSON is shown where that breaks', () => {
    const text = '{"name": "edit", "arguments": {"path": "a", "old_string": "port": 3000}}';
    expect(flawText('text-call', text, false)).toContain('"old_string": "port":\n');
  });

  test('may report a call that it has made, and no other', () => {
    const report = (name: string) => `Here is what I did:\n{"name": "${name}", "arguments": {}}`;
    expect(['edit', 'write'].map((name) => flaw(report(name), { changed: true }, after('edit')))).toEqual([
      null,
      'text-call',
    ]);
  });

  test('may quote what a tool gave it', () => {
    expect(flaw('It passes already:\n```\n3 passed\n```', {}, after('bash', 'ran\n3 passed'))).toBeNull();
  });

  test('that claims a change after only reading is doubted', () => {
    expect(flaw('I changed the port to 8080.', {}, after('read'))).toBe('claimed');
    expect(flaw('I verified that the port is 8080 already.', {}, after('read'))).toBeNull();
  });

  test('is doubted once for a claim', () => {
    expect(flaw('I fixed it.', {}, [{ kind: 'notice', about: 'claimed', text: '' }])).toBeNull();
  });
});

describe("a member's note", () => {
  test.each([
    ['', after('board'), null],
    ['', [], 'empty'],
    ["Gave #1 to dev. I'll review it and merge.", after('board'), null],
    ['Gave #1 to dev. Now let me read the code.', after('board'), 'announced'],
    ["I'll merge once dev has finished.", [], null],
    ['I will start by reading the code.', [], 'announced'],
    [CODE, after('read'), 'shown-as-text'],
    [CODE, after('send'), null],
  ])('%j (%#)', (text, steps, kind) => expect(flaw(text, { as: 'note' }, steps)).toBe(kind));
});

test.each([
  ['How do I add a route here?', true],
  ['Explain what cart.js does.', true],
  ['Run the tests and tell me what fails.', true],
  ['¿Qué hace cart.js?', true],
  ['What do create, update and delete do in store.js?', true],
  ['Could you explain the cache?', true],
  ['Can you get the tests passing?', false],
  ['Find the bug in cart.js and repair it.', false],
  ['Give the button a blue colour.', false],
  ['Why does the test fail? Fix it.', false],
  ['Can you add a /health route?', false],
  ['Find the bug and fix it.', false],
  ['npm test fails. Make it pass.', false],
  ['¿Puedes arreglar el total?', false],
])('%j asks only for an answer: %s', (text, asks) => expect(isQuestion(text)).toBe(asks));
