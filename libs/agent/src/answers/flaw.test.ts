import { describe, expect, test } from '@jest/globals';
import { ok, type Step } from '@lampson/contracts';
import { type AnswerContext, flawOf } from './flaw.ts';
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
    ['I fixed the sum. Next, I need to run the tests.', 'announced'],
  ])('%j, after a change, is %s', (text, kind) => expect(flaw(text, { changed: true }, after('edit'))).toBe(kind));

  test('may answer a question with code, or with a quoted call', () => {
    expect(flaw(CODE, { wordsSuffice: true })).toBeNull();
    expect(flaw('Send {"name": "ls", "arguments": {}} to list it.', { wordsSuffice: true })).toBeNull();
    expect(flaw('Let me look at the file.', { wordsSuffice: true })).toBe('announced');
  });

  test('may quote what a tool gave it', () => {
    expect(flaw('It passes already:\n```\n3 passed\n```', {}, after('bash', 'ran\n3 passed'))).toBeNull();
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
  ['Why does the test fail? Fix it.', false],
  ['Can you add a /health route?', false],
  ['Find the bug and fix it.', false],
  ['npm test fails. Make it pass.', false],
  ['¿Puedes arreglar el total?', false],
])('%j asks only for an answer: %s', (text, asks) => expect(isQuestion(text)).toBe(asks));
