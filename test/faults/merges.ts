import { watch } from 'node:fs';
import { join } from 'node:path';
import type { Sql } from 'postgres';

const CHECKOUT_MS = 3_000;

/** A merge that the person has approved, that a worker is carrying out, and that the ledger does not have yet. */
export interface Merge {
  approval: number;
  attempt: number;
  projectId: number;
  path: string;
  lastEntry: number;
}

/** Newest first, and none while Postgres is down. */
export function mergesUnderWay(sql: Sql): Promise<Merge[]> {
  return sql<Merge[]>`
    select a.id as approval, a.attempts as attempt, p.id as "projectId", p.path, p.last_entry as "lastEntry"
    from approvals a
    join objectives o on o.id = a.objective_id join projects p on p.id = o.project_id
    where a.carrying_out and a.attempts > 0 order by a.id desc`.catch(() => []);
}

/** True as soon as git takes the person's index, and false if that has passed or does not come. */
export function checkoutBegins(project: string) {
  return new Promise<boolean>((resolve) => {
    const watcher = watch(join(project, '.git'), { signal: AbortSignal.timeout(CHECKOUT_MS) }, (_, file) => {
      if (file !== 'index.lock') return;
      resolve(true);
      watcher.close();
    }).on('close', () => resolve(false));
  });
}

/** Whether the merge's outcome went into the ledger only after `at`, so that a fault at that time fell in the middle of it. */
export async function wasUnrecorded(sql: Sql, { projectId, lastEntry }: Merge, at: number) {
  const [recorded] = await sql<{ at: Date }[]>`
    select at from ledger where project_id = ${projectId} and id > ${lastEntry} and kind in ('merged', 'not_shipped') order by id limit 1`;
  return recorded !== undefined && Number(recorded.at) > at;
}
