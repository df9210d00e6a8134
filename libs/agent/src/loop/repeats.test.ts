import { expect, test } from '@jest/globals';
import { ok, type Step } from '@lampson/contracts';
import { repeatsOf } from './repeats.ts';

/** Replies are parted by `|` and their calls by a space. A call is `tool:arguments:result`. */
function journal(replies: string): Step[] {
  return replies.split('|').flatMap((reply): Step[] => {
    const parts = reply.match(/\S+/g)?.map((call) => call.split(':')) ?? [];
    const calls = parts.map(([name = '', args = ''], id) => ({ id: `${id}`, name, arguments: args }));
    const results = parts.map(([, , text = '']): Step => ({ kind: 'result', result: ok(text) }));
    return [{ kind: 'reply', reply: { text: '', calls, cut: false }, usage: null }, ...results];
  });
}

test.each([
  ['a reply with no calls', 'read:a | read:a |', 0],
  ['the same call', 'read:a | read:a | read:a', 3],
  ['two calls in turns', 'read:a | read:b | read:a | read:b', 2],
  ['a call twice in one reply', 'read:a read:a', 1],
  ['another result', 'read:a:1 | read:a:2', 1],
  ['another tool', 'read:a | ls:a', 1],
  ['something new beside it', 'read:a | read:a | read:a read:b', 1],
  ['a new edit between', 'bash:test | bash:test | edit:a | bash:test', 1],
  ['the same edit between', 'edit:a | bash:test | edit:a | bash:test | edit:a | bash:test', 3],
])('repeats with %s', (_, replies, count) => {
  expect(repeatsOf(journal(replies))).toBe(count);
});
