import { PERSON, say } from '@lampson/contracts';
import { formatDollars } from '@lampson/rules';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { RequestError } from '../database.ts';
import type { TokenOffer } from '../schema/index.ts';
import { addToMemberDay, lockInstallationDay } from './member-day.ts';
import { shareBudget, shareDailyCap } from './shared-caps.ts';

/** Raises a cap. A daily one is raised for that day only; `agent` is the member whose day it is. */
export async function grantTokens(objective: ObjectiveChange, offer: TokenOffer, agent: string): Promise<void> {
  const added = say('budgets.moreTokens', { tokens: offer.tokens });
  if (offer.to === 'objective') {
    if (objective.row.budgetTokens === 0) {
      throw new RequestError('conflict', say('budgets.noCap', { ref: objective.ref }));
    }
    objective.set({ budgetTokens: objective.row.budgetTokens + offer.tokens });
    objective.record(PERSON, 'budget_granted', say('budgets.granted', { added, budget: objective.row.budgetTokens }));
    return shareBudget(objective);
  }
  const toMember = offer.to === 'member';
  // A turn that is just finding the cap used up has then asked for more, and is among those that the grant resumes.
  if (!toMember) await lockInstallationDay(objective, offer.day);
  await addToMemberDay(objective, agent, offer.day, { [toMember ? 'granted' : 'grantedToAll']: offer.tokens });
  objective.record(
    PERSON,
    'budget_granted',
    say('budgets.grantedToday', { added, whom: toMember ? agent : say('budgets.installation') }),
  );
  if (toMember) await shareDailyCap(objective, agent);
}

export async function grantDollars(objective: ObjectiveChange, dollars: number): Promise<void> {
  if (objective.row.budgetDollars === 0) {
    throw new RequestError('conflict', say('budgets.noDollarCap', { ref: objective.ref }));
  }
  // Fifteen digits take away the noise of binary fractions, as in 0.1 + 0.2.
  const budgetDollars = Number((objective.row.budgetDollars + dollars).toPrecision(15));
  objective.set({ budgetDollars });
  objective.record(
    PERSON,
    'budget_granted',
    say('budgets.grantedDollars', { added: formatDollars(dollars), cap: formatDollars(budgetDollars) }),
  );
  await shareBudget(objective);
}
