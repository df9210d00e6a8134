import { Cell } from '../state/cell.ts';

const KEY = 'lampson.notifications';
/** Of things that have left the inbox or the overview, since a tab that lags behind may still list them. */
const PAST_KEYS = 500;

/** Whether this browser shows notifications. All its tabs follow the choice. */
export const notifying = new Cell(isOn());
addEventListener('storage', () => notifying.set(isOn()));

export function setNotifying(on: boolean): void {
  if (on) localStorage.setItem(KEY, 'null');
  else localStorage.removeItem(KEY);
  notifying.set(on);
}

/** Remembers `keys` as seen, and gives those that were not. What was there when the person opted in is no news. */
export function markSeen(keys: string[]): Set<string> {
  if (!isOn()) return new Set();
  const seen = JSON.parse(localStorage.getItem(KEY) ?? 'null') as string[] | null;
  const known = new Set(seen);
  const fresh = new Set(keys.filter((key) => !known.has(key)));
  if (fresh.size > 0 || !seen) {
    localStorage.setItem(
      KEY,
      JSON.stringify([...new Set([...keys, ...(seen ?? [])])].slice(0, keys.length + PAST_KEYS)),
    );
  }
  return seen ? fresh : new Set();
}

function isOn(): boolean {
  return localStorage.getItem(KEY) !== null;
}
