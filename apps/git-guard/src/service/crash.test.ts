import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Workshop } from '../testing/workshop.ts';

test('a commit is told once, also when the guard died before it had stored the answer', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  const call = { tool: 'bash', args: { command: 'git commit -q --allow-empty -m Work' } } as const;
  const { events } = await dev.result(call, 'none', 'committing');
  await shop.running.close();
  writeFileSync(shop.stateFile('**/work-committing.json'), '{"state": "started"}');
  await shop.start();

  expect(events).toMatchObject([{ kind: 'commit', commit: { subject: 'Work' } }]);
  expect(await dev.result(call, 'none', 'committing')).toMatchObject({ result: { kind: 'error' }, events });
  expect((await shop.guard.endTurn({ caller: dev.caller })).events).toEqual([]);
});
