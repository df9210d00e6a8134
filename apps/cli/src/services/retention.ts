import type { Log } from '@lampson/contracts';
import { repeat, type Repeating } from '@lampson/queue';
import { removeOldOutput, type Store } from '@lampson/store';

const HOUR_MS = 3_600_000;

/** Removes the tool output of objectives that closed over `days` ago: now, and then every hour. */
export function startRetention(store: Store, days: number, log: Log): Repeating {
  let stopping = false;
  const hourly = repeat('Removing old output', HOUR_MS, log, async () => {
    for (let place; !stopping && (place = await removeOldOutput(store, days));) {
      log.info(place, `Removed the tool output of an objective that closed over ${days} days ago`);
    }
  });
  return {
    stop() {
      stopping = true;
      return hourly.stop();
    },
  };
}
