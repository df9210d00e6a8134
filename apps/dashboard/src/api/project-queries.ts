import type { Objective, ResponseOf } from '@lampson/contracts';
import { useInfiniteQuery, type UseInfiniteQueryResult, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { inProject, read } from './request.ts';

const OBJECTIVES_A_PAGE = 50;

export function useTeams(project: string): UseQueryResult<ResponseOf<'teams'>> {
  return useQuery({
    queryKey: ['files', project, 'teams'],
    queryFn: () => read<ResponseOf<'teams'>>(inProject(project, 'teams')),
  });
}

export function useAgents(project: string): UseQueryResult<ResponseOf<'agents'>> {
  return useQuery({
    queryKey: ['files', project, 'agents'],
    queryFn: () => read<ResponseOf<'agents'>>(inProject(project, 'agents')),
  });
}

/** Newest first. */
export function useObjectives(project: string): UseInfiniteQueryResult<Objective[]> {
  return useInfiniteQuery({
    queryKey: ['objectives', project],
    queryFn: async ({ pageParam }) => {
      const query = { before: pageParam || '', limit: OBJECTIVES_A_PAGE };
      return (await read<ResponseOf<'objectives'>>(inProject(project, 'objectives'), query)).objectives;
    },
    initialPageParam: 0,
    getNextPageParam: (page: Objective[]) => page[OBJECTIVES_A_PAGE - 1]?.id,
    select: ({ pages }) => pages.flat(),
  });
}
