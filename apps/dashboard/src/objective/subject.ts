import type { Objective } from '@lampson/contracts';
import type { Place } from '../api/objective-queries.ts';

/** What each part of an objective's page is about. */
export interface Subject {
  place: Place;
  objective: Objective;
}

export function isOpen({ status }: Pick<Objective, 'status'>): boolean {
  return status !== 'done' && status !== 'failed' && status !== 'cancelled';
}
