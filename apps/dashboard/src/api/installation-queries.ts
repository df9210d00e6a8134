import type { InboxItem, Installation, Overview, Project, ResponseOf } from '@lampson/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { PAGE_SIZE, readOn } from './lists.ts';
import { read } from './request.ts';

export function useInstallation(): UseQueryResult<Installation> {
  return useQuery({ queryKey: ['settings'], queryFn: () => read<Installation>('/v1/settings') });
}

export function useOverview(): UseQueryResult<Overview> {
  return useQuery({ queryKey: ['overview'], queryFn: () => read<Overview>('/v1/overview') });
}

export function useProjects(): UseQueryResult<Project[]> {
  return useQuery({
    queryKey: ['projects'],
    queryFn: async () => (await read<ResponseOf<'projects'>>('/v1/projects')).projects,
  });
}

export function useInbox(): UseQueryResult<InboxItem[]> {
  return useQuery({
    queryKey: ['inbox'],
    queryFn: () =>
      readOn<InboxItem>(
        [],
        async (after) => (await read<ResponseOf<'inbox'>>('/v1/inbox', { after, limit: PAGE_SIZE })).items,
      ),
  });
}
