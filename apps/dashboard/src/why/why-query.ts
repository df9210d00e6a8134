import type { Why } from '@lampson/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { inObjective, objectiveKey, type Place } from '../api/objective-queries.ts';
import { read } from '../api/request.ts';

/** A model call that hangs makes no ledger entry, so while a member is in mid-turn the page asks again by itself. */
const LOOK_MS = 3_000;

export function useWhy(place: Place): UseQueryResult<Why> {
  return useQuery({
    queryKey: objectiveKey(place, 'why'),
    queryFn: () => read<Why>(inObjective(place, 'why')),
    refetchInterval: ({ state }) => (state.data?.working.length ? LOOK_MS : false),
  });
}
