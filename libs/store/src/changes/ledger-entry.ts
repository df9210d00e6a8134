import { createHash } from 'node:crypto';
import type { Entry } from '@lampson/contracts';
import { unixSeconds } from '../database.ts';
import type { EntryRow } from '../schema/index.ts';

export function entryOf({ id, at, actor, kind, ref, text, objective, hash }: EntryRow): Entry {
  return { id, at: unixSeconds(at), actor, kind, ref, text, objective, hash };
}

/** It takes only what the API shows, so that an export can be checked without Lampson. */
export function hashOf({ id, at, actor, kind, ref, text, objective }: Omit<Entry, 'hash'>, previous: string): string {
  return createHash('sha256')
    .update(JSON.stringify([previous, id, at, actor, kind, ref, text, objective]))
    .digest('hex');
}
