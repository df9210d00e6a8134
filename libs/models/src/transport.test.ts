import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { expect, test } from '@jest/globals';
import { begin, delta, DONE, events, finish, replyOf, scriptedProvider, stream } from './testing/scripted-provider.ts';

const provider = scriptedProvider();
const WHOLE = [delta({ content: 'Hello' }), finish('stop'), DONE];

/** The reply is whole, and the response is not ended. */
async function askAndLeaveOpen() {
  let open!: ServerResponse;
  replyOf(await provider.ask((response) => begin((open = response)).write(events(...WHOLE))));
  return open;
}

test('a response that ends after its reply was read leaves its connection for later calls', async () => {
  const sockets = new Set();
  for (let calls = 0; calls < 10; calls++) {
    const response = await askAndLeaveOpen();
    sockets.add(response.socket);
    await once(response.end(), 'close');
  }

  // A call that begins just before the last response's end has arrived takes another connection.
  expect(sockets.size).toBeLessThan(5);
});

test('a response that never ends is dropped, and holds no later call up', async () => {
  const closed = once(await askAndLeaveOpen(), 'close');

  expect(replyOf(await provider.ask(stream(...WHOLE))).text).toBe('Hello');
  await closed;
});
