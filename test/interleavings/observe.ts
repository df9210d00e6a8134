import { type Approval, type Entry, isClosed, type Objective } from '@lampson/contracts';
import { CLOSING_NOTE } from '@lampson/scripted-model';
import { Run } from '../support/run.ts';
import type { World } from './world.ts';

/** Waits until nothing will happen before the next step, and reads the state in which that leaves the project. */
export async function observe(world: World, objective = world.objective?.id) {
  if (objective === undefined) return;
  const { project, members } = world;
  const run = new Run(project, objective);
  await run.wait(async () => {
    const waiting = members.waiting();
    const turns = await run.turns();
    const isBusy = turns.some(
      ({ agent, status }) => status === 'queued' || (status === 'running' && !waiting.includes(agent)),
    );
    if (isBusy) return false;
    await readLedger(world);
    const [read, { approvals }, inbox, turnsAfter] = await Promise.all([
      run.read(),
      project.api<{ approvals: Approval[] }>('GET', 'approvals'),
      project.stage.inbox(),
      run.turns(),
    ]);
    // Every change has an entry, so with no new one the answers above describe one moment.
    if ((await readLedger(world)) || JSON.stringify(turns) !== JSON.stringify(turnsAfter)) return false;
    const objectives: Objective[] = [...world.objectives.filter(({ id }) => id !== objective), read];
    Object.assign(world, {
      turns,
      approvals,
      objectives,
      inbox: inbox.filter((item) => item.project === project.slug),
    });
    // When the lead closes, the calls in flight are left to finish.
    if (isClosed(read.status)) for (const agent of members.waiting()) members.answer(agent, { text: CLOSING_NOTE });
    const isEnding = isClosed(read.status) && turns.some(({ status }) => status !== 'ended');
    return !isEnding && !approvals.some((approval) => isUnderWay(world, approval));
  }, 'the project came to rest');
}

/** True if there were new entries. */
export async function readLedger(world: World) {
  const { entries } = await world.project.api<{ entries: Entry[] }>('GET', `ledger?after=${world.ledger.length}`);
  world.ledger.push(...entries);
  return entries.length > 0;
}

export function isShipment({ kind, status }: Approval) {
  return status === 'approved' && ['merge', 'tag', 'push'].includes(kind);
}

/** In the released build approvals have no `outcome`, and a shipment is under way only while its turn runs. */
function isUnderWay(world: World, approval: Approval) {
  const { id, requester, outcome } = approval;
  if (!isShipment(approval) || outcome === undefined || outcome?.landed) return false;
  return (
    !world.entries('not_shipped').some(({ ref }) => ref === `approval ${id}`) &&
    !world.inbox.some((item) => item.question_kind === 'ship' && item.requester === requester)
  );
}
