import { hash } from 'node:crypto';
import { LAMPSON, type ModelLimits, type Usage } from '@lampson/contracts';
import { overrunOf, overrunText, type SizedCall } from '@lampson/rules';
import { sql } from 'drizzle-orm';
import type { TurnChange } from '../changes/turn-change.ts';
import { overruns } from '../schema/index.ts';

export function termsOf({ name, uncappedReasoning, prices }: ModelLimits): string {
  return hash('sha256', JSON.stringify([name, uncappedReasoning, prices])).slice(0, 32);
}

/** If the call went beyond its worst case, the ledger says so, and the project's later calls allow for as much. */
export async function noteOverrun({ objective, ref }: TurnChange, call: SizedCall, usage: Usage): Promise<void> {
  const overrun = overrunOf(call, usage);
  if (!overrun) return;
  await objective.tx
    .insert(overruns)
    .values({ ...overrun, projectId: objective.row.projectId, terms: termsOf(call.model) })
    .onConflictDoUpdate({
      target: [overruns.projectId, overruns.terms],
      set: {
        input: sql`greatest(overruns.input, excluded.input)`,
        output: sql`greatest(overruns.output, excluded.output)`,
        priceFactor: sql`greatest(overruns.price_factor, excluded.price_factor)`,
      },
    });
  objective.record(LAMPSON, 'notice', overrunText(call, usage, overrun), ref);
}
