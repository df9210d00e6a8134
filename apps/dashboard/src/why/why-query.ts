import type { Why } from '@lampson/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { inObjective, objectiveKey, type Place } from '../api/objective-queries.ts';
import { read } from '../api/request.ts';

export function useWhy(place: Place): UseQueryResult<Why> {
  return useQuery({ queryKey: objectiveKey(place, 'why'), queryFn: () => read<Why>(inObjective(place, 'why')) });
}
