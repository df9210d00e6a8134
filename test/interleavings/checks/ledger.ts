import { isClosed } from '@lampson/contracts';
import { isShipment } from '../observe.ts';
import type { World } from '../world.ts';

/** What git holds is in the ledger, once, and what the ledger says of git is so. */
export function* gitRecorded(world: World) {
  const { repository } = world;
  const { merges, others } = repository.landings();
  const merged = world.entries('merged');
  for (const { to } of merges) {
    const entries = merged.filter(({ text }) => text.includes(` as ${to.slice(0, 7)}`)).length;
    if (entries !== 1) yield `The merge ${to} has ${entries} entries, and the objective is ${world.objective?.status}.`;
  }
  if (merged.length > merges.length) yield `The ledger has ${merged.length} merges, and main had ${merges.length}.`;
  if (others.length > world.entries('undone').length) yield 'An undo has no entry.';
  const tagged = world.entries('tagged').map(({ ref }) => ref);
  if (tagged.toSorted().join() !== repository.tags().toSorted().join()) yield `The ledger's tags are ${tagged.join()}.`;
  const [pushed, push] = [repository.pushed(), world.entries('pushed').at(-1)];
  if (pushed ? !push?.text.includes(pushed.slice(0, 7)) : push)
    yield `The remote has ${pushed}, after "${push?.text}".`;

  const results = world.members.requests.flatMap((request) => request.results);
  for (const subject of results.flatMap((result) => /^committed (.*)/.exec(result)?.[1] ?? [])) {
    const isRecorded = world.entries('commit').some(({ text }) => text.includes(` ${subject}`));
    if (!isRecorded) yield `The commit "${subject}" has no entry.`;
  }
}

/** An approved merge, tag or push has one outcome in the ledger, or an item in the inbox that says what holds it. */
export function* outcomes(world: World) {
  const shipments = world.approvals.filter(isShipment).length;
  const ended = world.entries('merged', 'tagged', 'pushed', 'not_shipped').length;
  const held = world.inbox.filter(({ question_kind }) => question_kind === 'ship').length;
  if (shipments !== ended + held) {
    yield `Of ${shipments} approved shipments, ${ended} have an outcome in the ledger and ${held} are in the inbox.`;
  }
}

/** Approvals, objectives and the inbox stand as the ledger leaves them. */
export function* stateRecorded(world: World) {
  const decisions = { approval_granted: 'approved', approval_denied: 'denied', approval_withdrawn: 'withdrawn' };
  for (const { id, status, objective } of world.approvals) {
    const recorded = Object.entries(decisions).flatMap(([kind, decided]) =>
      world.ledger.filter((entry) => entry.kind === kind && entry.ref === `approval ${id}`).map(() => decided),
    );
    if ((recorded.join() || 'pending') !== status) yield `Approval ${id} is ${status}, after [${recorded.join()}].`;
    if (world.inbox.some((item) => item.id === id) !== (status === 'pending')) {
      yield `The inbox is wrong about approval ${id} of O-${objective}, which is ${status}.`;
    }
  }
  for (const { id, status } of world.objectives) {
    const closings = world
      .entries('objective_done', 'objective_failed', 'objective_cancelled')
      .flatMap(({ objective, kind }) => (objective === id ? kind : []));
    if (closings.join() !== (isClosed(status) ? `objective_${status}` : '')) {
      yield `O-${id} is ${status}, after [${closings.join()}].`;
    }
    if (isClosed(status) && world.inbox.some(({ objective }) => objective === id)) {
      yield `O-${id} is ${status}, and still in the inbox.`;
    }
  }
}
