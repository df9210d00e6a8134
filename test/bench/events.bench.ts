import { once } from 'node:events';
import { test } from '@jest/globals';
import { bearer, Listener } from '../api/listener.ts';
import { useStage } from '../support/stage.ts';
import { percentile, report } from './figures.ts';

const stage = useStage();

test('a change, until each of 200 clients has its entry', async () => {
  const project = await stage.project();
  const listeners = Array.from(
    { length: 200 },
    () => new Listener(stage.lampson.url, bearer(stage.lampson.token), `?project=${project.slug}`),
  );
  await Promise.all(listeners.map((listener) => listener.subscribed()));
  // Keeping and checking each event would be timed along with the server.
  for (const { socket } of listeners) socket.removeAllListeners('message');
  const delays: number[] = [];
  for (let round = 0; round < 300; round++) {
    const sent = performance.now();
    const heard = listeners.map(({ socket }) =>
      once(socket, 'message').then(() => delays.push(performance.now() - sent)),
    );
    await Promise.all([project.api('POST', 'teams/crew/confirm'), ...heard]);
  }

  report('From the request to 200 clients, ms', { median: percentile(delays, 0.5), p99: percentile(delays, 0.99) });
});
