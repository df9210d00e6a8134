import type { Shipment, ShippedRecord, Task } from '@lampson/contracts';
import { and, eq } from 'drizzle-orm';
import { settleLanded } from '../board/landing.ts';
import { noteLanding } from '../objectives/gather-evidence.ts';
import { approvals } from '../schema/index.ts';
import { noteEvents } from '../turns/end-turn.ts';
import type { TurnChange } from '../turns/turn-change.ts';

const ENTRY_KINDS = { merge: 'merged', tag: 'tagged', push: 'pushed' } as const;

export async function recordShipped(turn: TurnChange, record: ShippedRecord): Promise<{ done: Task[]; freed: Task[] }> {
  const { objective } = turn;
  const { id, agent } = turn.row;
  const nothing = { done: [], freed: [] };
  const [approval] = await objective.tx
    .update(approvals)
    .set({ carryingOut: false })
    .where(and(eq(approvals.turnId, id), eq(approvals.callId, record.callId), eq(approvals.carryingOut, true)))
    .returning({ shipment: approvals.shipment });
  if (!approval?.shipment) return nothing;

  const { shipment } = approval;
  noteEvents(objective, agent, record.events);
  objective.record(agent, ENTRY_KINDS[shipment.action], record.summary, refOf(shipment));
  if (record.pullRequest) objective.set({ pullRequest: record.pullRequest });
  if (shipment.action === 'merge') noteLanding(objective, shipment.branch, record);
  objective.progress();
  turn.set({ acted: true });
  if (shipment.action !== 'merge' || objective.closed) return nothing;
  const { lead } = objective.chart;
  if (agent !== lead) objective.wake([{ agent: lead, reason: 'advanced', text: `${shipment.branch} landed.` }]);
  return settleLanded(objective, agent, record.landed);
}

function refOf(shipment: Shipment): string {
  switch (shipment.action) {
    case 'merge':
      return shipment.branch;
    case 'tag':
      return shipment.name;
    case 'push':
      return shipment.ref;
  }
}
