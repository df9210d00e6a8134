import type { GuardRequest, GuardResponses, Shipment } from '@lampson/contracts';
import { shipForbidden } from '@lampson/rules';
import { publishOrTell } from '../copies/publish.ts';
import type { Turn } from '../objectives/turn.ts';
import type { Repository } from '../repository/repository.ts';
import { bothEnds, reject, result, resultOfRejection } from '../tools/wording.ts';
import { GitRefusal } from './land.ts';
import { proposeMerge, shipMerge } from './merge.ts';
import { proposePush, shipPush } from './push.ts';
import { proposeTag, shipTag } from './tag.ts';

const PROPOSERS = { merge: proposeMerge, tag: proposeTag, push: proposePush };

/** Pins a `ship` request to exact commits, or says why the person need not be asked. Main is not touched. */
export async function propose(
  turn: Turn,
  { request, maxChars }: GuardRequest<'propose'>,
): Promise<GuardResponses['propose']> {
  const attempt = async (): Promise<GuardResponses['propose']> => {
    const repository = repositoryFor(turn, request.action);
    if (Object.values(request).some((text) => text?.includes('\0')))
      reject('ERROR: git takes no NUL character. Remove it.');
    await publishOrTell(turn.writableCopies, turn.main);
    return PROPOSERS[request.action](turn, repository, request);
  };
  const outcome = await attempt().catch(resultOfRejection);
  return outcome.kind === 'result' ? { ...outcome, text: bothEnds(outcome.text, maxChars) } : outcome;
}

/** Carries out what the person approved. */
export function ship(
  turn: Turn,
  { shipment, callId, maxChars }: GuardRequest<'ship'>,
): Promise<GuardResponses['ship']> {
  return turn.member.calls.once(`ship-${callId}`, async () => {
    const outcome = await carryOut(turn, shipment, callId).catch((error: unknown) =>
      error instanceof GitRefusal
        ? result(`ERROR: only the person can mend this, so tell them. ${error.message}`)
        : resultOfRejection(error),
    );
    return { ...outcome, text: bothEnds(outcome.text, maxChars) };
  });
}

async function carryOut(turn: Turn, shipment: Shipment, callId: string): Promise<GuardResponses['ship']> {
  const repository = repositoryFor(turn, shipment.action);
  switch (shipment.action) {
    case 'merge':
      return shipMerge(turn, repository, shipment, callId);
    case 'tag':
      return shipTag(repository, shipment);
    case 'push':
      return shipPush(turn, repository, shipment);
  }
}

function repositoryFor({ chart, agent, layout, repository }: Turn, action: Shipment['action']): Repository {
  const forbidden = shipForbidden(chart, agent, action, layout);
  return forbidden === null && repository ? repository : reject(forbidden ?? '');
}
