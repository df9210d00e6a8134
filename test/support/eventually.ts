import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

/** Waits until `look` finds something. `what` describes the wait, and the state of things, if it never does. */
export async function eventually<Found>(
  look: () => Found | Promise<Found>,
  what: () => string | Promise<string> = () => look.toString(),
) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`This never happened: ${await what()}`);
}
