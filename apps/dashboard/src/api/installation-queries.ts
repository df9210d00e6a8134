import type { InboxItem, Installation, Overview, Project, ResponseOf } from '@lampson/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { PAGE_BYTES, PAGE_SIZE, readOn } from './lists.ts';
import { read } from './request.ts';

export function useInstallation(): UseQueryResult<Installation> {
  return useQuery({ queryKey: ['settings'], queryFn: () => read<Installation>('/v1/settings') });
}

export function useOverview(): UseQueryResult<Overview> {
  return useQuery({
    queryKey: ['overview'],
    queryFn: async () => {
      let spent = 0;
      const projects = await readOn<Overview['projects'][number]>([], async (last) => {
        const page = await read<Overview>('/v1/overview', { after: last?.slug ?? '' });
        spent = page.spent_today;
        return { items: page.projects };
      });
      return { projects, spent_today: spent };
    },
  });
}

export function useProjects(): UseQueryResult<Project[]> {
  return useQuery({
    queryKey: ['projects'],
    queryFn: () =>
      readOn<Project>([], async (last) => ({
        items: (await read<ResponseOf<'projects'>>('/v1/projects', { after: last?.slug ?? '' })).projects,
      })),
  });
}

export function useInbox(): UseQueryResult<InboxItem[]> {
  return useQuery({
    queryKey: ['inbox'],
    queryFn: () =>
      readOn<InboxItem>([], (last) =>
        read<ResponseOf<'inbox'>>('/v1/inbox', { after: last?.id ?? 0, limit: PAGE_SIZE, bytes: PAGE_BYTES }),
      ),
  });
}
