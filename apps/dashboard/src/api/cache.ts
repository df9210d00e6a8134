import { MutationCache, QueryClient } from '@tanstack/react-query';

/** A failed read is not retried. Data is read again on an event, on reconnecting, and on return to the window. */
export const cache: QueryClient = new QueryClient({
  // Lampson is usually on this machine, so it answers whether or not the browser thinks that it is online.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
  mutationCache: new MutationCache({ onSettled: () => void cache.invalidateQueries() }),
});
