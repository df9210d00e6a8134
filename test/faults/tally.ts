import type { Sql } from 'postgres';
import { median, report } from '../bench/figures.ts';
import type { Installation } from '../support/installation.ts';
import { wasUnrecorded } from './merges.ts';
import type { Blow } from './storm.ts';
import { leasesOf } from './turn-log.ts';

/** Prints what a storm did, and to how much work. */
export async function tally(lampson: Installation, sql: Sql, blows: Blow[]) {
  for (const [fault, dealt] of Map.groupBy(blows, (blow) => blow.fault)) {
    const aimed = dealt.filter(({ merge }) => merge);
    const hits = (await Promise.all(aimed.map(({ merge, at }) => wasUnrecorded(sql, merge!, at)))).filter(Boolean);
    report(fault, { times: dealt.length, 'aimed at a merge': aimed.length, 'hit it': hits.length });
  }
  const [work] = await sql<Record<string, number>[]>`
    select (select count(*) from objectives)::int as objectives, (select count(*) from turns)::int as turns,
      (select count(*) from calls)::int as "model calls",
      (select count(*) from calls where basis = 'interrupted')::int as "of them interrupted",
      (select count(*) from messages)::int as messages, count(*)::int as "ledger entries",
      count(*) filter (where kind = 'commit')::int as commits, count(*) filter (where kind = 'merged')::int as merges,
      count(*) filter (where kind = 'not_shipped')::int as "merges given up",
      count(*) filter (where kind = 'objective_cancelled')::int as cancels,
      count(*) filter (where kind = 'budget_granted')::int as "caps reached"
    from ledger`;
  report('work', work!);
  const waits = takeovers(lampson, blows);
  if (waits.length === 0) return;
  const seconds = { median: median(waits), longest: Math.max(...waits) };
  report("seconds until a killed worker's turn was taken again", { turns: waits.length, ...seconds });
}

function takeovers(lampson: Installation, blows: Blow[]) {
  const leases = leasesOf(lampson).toSorted((a, b) => a.takenAt - b.takenAt);
  return leases.flatMap(({ worker, turn, fence, takenAt, left }) => {
    const kill = blows.find(({ fault, target, at }) => fault === 'worker killed' && target === worker && at >= takenAt);
    const next = leases.find((each) => each.turn === turn && each.fence > fence);
    return !left && kill && next && next.takenAt > kill.at ? (next.takenAt - kill.at) / 1000 : [];
  });
}
