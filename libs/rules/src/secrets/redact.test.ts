import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { isStandIn, redact, REDACTED } from './redact.ts';

/** Two letters make secrets overlap, repeat and hold one another. */
const word = (minLength: number) => fc.string({ unit: fc.constantFrom('x', 'y'), minLength, maxLength: 9 });

test('exactly the characters of secrets are hidden, however the secrets overlap', async () => {
  await fc.assert(
    fc.property(fc.array(word(6), { minLength: 1 }), fc.array(fc.oneof(word(0), fc.nat())), (secrets, pieces) => {
      const text = pieces
        .map((piece) => (typeof piece === 'string' ? piece : secrets[piece % secrets.length]))
        .join('');
      const isSecretAt = (at: number) =>
        secrets.some((secret) => text.slice(Math.max(0, at - secret.length + 1), at + secret.length).includes(secret));
      const expected = text.replace(/./g, (letter, at: number) => (isSecretAt(at) ? '*' : letter));

      expect(redact(text, secrets)).toBe(expected.replace(/\*+/g, REDACTED));
    }),
    { seed: 6 },
  );
});

test('a secret is taken literally, and one under six characters is left', () => {
  expect(redact('a.*b$& abcde aXXb$&', ['a.*b$&', 'abcde', ''])).toBe('[redacted] abcde aXXb$&');
});

test('only a short word stands in for a key', () => {
  const keys = ['', 'ollama', 'lm-studio', 'EMPTY', 'hunter2', 'sk-abcdefghi'];
  expect(keys.filter(isStandIn)).toEqual(['', 'ollama', 'lm-studio', 'EMPTY']);
});
