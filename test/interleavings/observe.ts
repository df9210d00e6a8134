import { isDeepStrictEqual } from 'node:util';
import { type Approval, type Entry, isClosed, type Objective, type Turn } from '@lampson/contracts';
import { CLOSING_NOTE } from '@lampson/scripted-model';
import { Run } from '../support/run.ts';
import type { World } from './world.ts';

/** Waits until nothing will happen before the next step, and reads the state in which that leaves the project. */
export async function observe(world: World) {
  const { project, members } = world;
  if (members.objective === undefined) return;
  await new Run(project, members.objective).wait(async () => {
    const turns = await turnsAtRest(world);
    if (!turns) return false;
    await readLedger(world);
    // Every change has an entry, so with no new one the state is as it was, and what is read describes one moment.
    if (world.ledger.length > world.entriesAtRest) {
      await readState(world);
      if (!isDeepStrictEqual(turns, await turnsAtRest(world)) || (await readLedger(world))) return false;
    }
    world.turns = turns.get(members.objective!)!;
    const closed = world.objectives.filter(({ status }) => isClosed(status));
    // When the lead closes, the calls in flight are left to finish.
    for (const { id } of closed)
      for (const agent of members.waiting(id)) members.answer(agent, { text: CLOSING_NOTE }, id);
    if (closed.some(({ id }) => turns.get(id)?.some(({ status }) => status !== 'ended'))) return false;
    if (world.approvals.some((approval) => isUnderWay(world, approval))) return false;
    for (const { id } of closed) world.finished.add(id);
    world.entriesAtRest = world.ledger.length;
    return true;
  }, 'the project came to rest');
}

/** By objective. Null while a turn does anything but wait, for the person or for its model. */
async function turnsAtRest(world: World) {
  const { project, members, objectives, finished } = world;
  const turns = new Map<number, Turn[]>();
  for (const id of new Set([members.objective!, ...objectives.flatMap(({ id }) => (finished.has(id) ? [] : id))])) {
    const [waiting, requests] = [members.waiting(id), members.requests.length];
    const own = (await new Run(project, id).turns()).map((turn) => withoutRetries(world, turn, requests));
    if (own.some(({ agent, status }) => status === 'queued' || (status === 'running' && !waiting.includes(agent))))
      return null;
    turns.set(id, own);
  }
  return turns;
}

/**
 * A turn for which another objective's call leaves no room tries again each second, so on a busy machine it is seldom seen
 * parked. It counts as parked until the model is sent a request.
 */
function withoutRetries({ members, shortOfRoom }: World, turn: Turn, requestsBefore: number): Turn {
  if (turn.parked_for === 'reservations') shortOfRoom.set(turn.id, requestsBefore);
  const retries = ['queued', 'running'].includes(turn.status) && shortOfRoom.get(turn.id) === members.requests.length;
  return retries ? { ...turn, status: 'parked', parked_for: 'reservations' } : turn;
}

async function readState(world: World) {
  const { project } = world;
  const [{ objectives }, { approvals }, inbox] = await Promise.all([
    project.api<{ objectives: Objective[] }>('GET', 'objectives'),
    project.api<{ approvals: Approval[] }>('GET', 'approvals'),
    project.stage.inbox(),
  ]);
  world.objectives = objectives.reverse();
  world.approvals = approvals;
  world.inbox = inbox.filter((item) => item.project === project.slug);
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
  const { id, requester, objective, outcome } = approval;
  if (!isShipment(approval) || outcome === undefined || outcome?.landed) return false;
  return (
    !world.entries('not_shipped').some(({ ref }) => ref === `approval ${id}`) &&
    !world.inbox.some(
      (item) => item.question_kind === 'ship' && item.requester === requester && item.objective === objective,
    )
  );
}
