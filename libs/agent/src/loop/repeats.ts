import type { Step } from '@lampson/contracts';
import { exchangesByReply } from './conversation.ts';

const MAY_CHANGE_FILES = new Set(['write', 'edit', 'bash']);

/**
 * In how many replies the last reply's calls have had the same results. A reply that also did something new is no
 * repeat. The count starts again after a new call that may have changed a file, since checking again is then sensible.
 */
export function repeatsOf(steps: readonly Step[]): number {
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  let latest: number[] = [];
  for (const exchanges of exchangesByReply(steps)) {
    const tools = new Map(
      exchanges.map(({ call, result }) => [`${call.name}\0${call.arguments}\0${result}`, call.name]),
    );
    if ([...tools].some(([key, tool]) => MAY_CHANGE_FILES.has(tool) && !seen.has(key))) counts.clear();
    for (const key of tools.keys()) {
      seen.add(key);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    latest = [...tools.keys()].map((key) => counts.get(key) ?? 0);
  }
  return latest.length > 0 ? Math.min(...latest) : 0;
}
