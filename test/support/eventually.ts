import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

/** Waits until `look` finds something. `what` describes the wait, and the state of things, if it never does. */
export async function eventually<Found>(
  look: () => Found | Promise<Found>,
  what: () => string | Promise<string> = () => look.toString(),
) {
  const deadline = Date.now() + PATIENCE_MS;
  // Most looks are requests, which take the cores from the work that they wait for.
  for (let pause = 50; Date.now() < deadline; await sleep((pause = Math.min(pause * 1.5, 400)))) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`This never happened: ${await what()}`);
}
