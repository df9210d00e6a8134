import { PERSON } from '@lampson/contracts';
import { formatTokens } from '@lampson/rules';
import { Rejection } from '../database.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import type { Offer } from '../schema/index.ts';
import { addToMemberDay } from './member-day.ts';

/** Raises a cap. A daily one is raised for that day only; `agent` is the member whose day it is. */
export async function grantTokens(objective: ObjectiveChange, offer: Offer, agent: string): Promise<void> {
  const added = `${formatTokens(offer.tokens)} more tokens`;
  if (offer.to === 'objective') {
    if (objective.row.budgetTokens === 0) {
      throw new Rejection('conflict', `${objective.ref} has no cap, so there is nothing to add tokens to.`);
    }
    objective.set({ budgetTokens: objective.row.budgetTokens + offer.tokens });
    objective.record(PERSON, 'budget_granted', `${added}; the budget is ${formatTokens(objective.row.budgetTokens)}`);
    return;
  }
  const toMember = offer.to === 'member';
  addToMemberDay(objective, agent, offer.day, { [toMember ? 'granted' : 'grantedToAll']: offer.tokens });
  objective.record(PERSON, 'budget_granted', `${added} today for ${toMember ? agent : 'the installation'}`);
}
