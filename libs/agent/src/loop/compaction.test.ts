import { expect, test } from '@jest/globals';
import { type ModelLimits, ok, type Step } from '@lampson/contracts';
import * as fc from 'fast-check';
import { compact } from './compaction.ts';
import { conversationOf, pendingCalls } from './conversation.ts';
import { inputSize } from './window.ts';

const MODEL = { name: 'scripted', account: '' } as ModelLimits;
const BUDGET = { window: 8_000, chars: 3_200 };

/** One reply with its results, and perhaps mail after them. */
const round = fc.record({
  results: fc.array(fc.nat(BUDGET.chars), { minLength: 1, maxLength: 4 }),
  mail: fc.boolean(),
  compacts: fc.boolean(),
});

test('wherever a conversation is compacted, each call keeps its result, the last mail stays, and it fits', async () => {
  await fc.assert(
    fc.property(fc.array(round, { maxLength: 30 }), (rounds) => {
      const steps: Step[] = [{ kind: 'briefing', system: 'You are `dev`.', text: 'The objective.' }];
      let lastMail = '';
      for (const [at, { results, mail, compacts }] of rounds.entries()) {
        const before = conversationOf(steps);
        const calls = results.map((_, position) => ({ id: `${at}-${position}`, name: 'read', arguments: '{}' }));
        steps.push({ kind: 'reply', reply: { text: '', calls, cut: false }, usage: null });
        expect(pendingCalls(steps)).toHaveLength(calls.length);
        steps.push(...results.map((size): Step => ({ kind: 'result', result: ok('x'.repeat(size)) })));
        if (mail) steps.push({ kind: 'news', text: (lastMail = `Message #${at} from cto: hello`) });
        expect(conversationOf(steps).slice(0, before.length)).toEqual(before);
        if (!compacts) continue;

        steps.push(compact(steps, BUDGET));
        const messages = conversationOf(steps);
        const asked = messages.flatMap((message) => (message.role === 'assistant' ? message.reply.calls : []));
        const answered = messages.flatMap((message) => (message.role === 'tool' ? message.callId : []));
        expect(answered).toEqual(asked.map(({ id }) => id));
        expect(JSON.stringify(messages)).toContain(lastMail);
        expect(inputSize(steps, [], MODEL).estimate).toBeLessThan(BUDGET.window / 2);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
