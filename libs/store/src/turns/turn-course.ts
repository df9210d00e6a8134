import { type GuardResponses, LAMPSON, type Memory, type Setback, type Team } from '@lampson/contracts';
import { adoptTeam } from '../objectives/adopt-team.ts';
import { settleCall } from '../budgets/settle-call.ts';
import { requireMainCheck } from '../checks/main-check.ts';
import { takeInMemories } from '../memory/memories.ts';
import { ask } from '../questions/questions.ts';
import { endTurn, noteEvents, type TurnEnding } from './end-turn.ts';
import { type HeldTurn, isOver } from './held-turn.ts';
import { suffer } from './journal.ts';

/** Ends the turn if its objective has closed, or if the team file no longer lists its member. */
export async function refreshTeam(held: HeldTurn, team: Team): Promise<void> {
  if (JSON.stringify(team) === JSON.stringify(held.objective.team)) return;
  await held.proceed(async (turn) => {
    await adoptTeam(turn.objective, team);
    if (isOver(turn)) await endTurn(turn, { as: 'closed', note: '' });
  });
}

export function recordOpening(
  held: HeldTurn,
  opened: GuardResponses['openObjective'],
  memoryFiles: Memory[],
): Promise<void> {
  return held.proceed(async ({ objective, row }) => {
    if (objective.row.layout !== null) return;
    const { layout, main, archived, events } = opened;
    objective.set({ layout, main, archived });
    noteEvents(objective, row.agent, events);
    await takeInMemories(objective, memoryFiles);
    if (archived.length > 0)
      objective.record(LAMPSON, 'notice', `Earlier unlanded work is kept: ${archived.join(', ')}`);
    requireMainCheck(objective);
  });
}

/** Something other than the model stopped the turn: it waits and tries again, or the objective pauses. */
export async function holdUp(
  held: HeldTurn,
  cause: string,
  setback: Setback,
  kind: 'provider' | 'setup',
): Promise<void> {
  await held.change(async (turn) => {
    await settleCall(turn, { basis: 'interrupted' });
    await (isOver(turn) ? endTurn(turn, { as: 'closed', note: '' }) : suffer(turn, cause, setback, kind));
  });
}

/** The member does not work until the person replies. The others go on. */
export function reportMissingCopy(held: HeldTurn, cause: string): Promise<void> {
  return held.proceed(async (turn) => {
    const { agent } = turn.row;
    const text = `${agent} cannot work, because its copy could not be prepared: ${cause}\nReply to try again.`;
    const waitsFor = await ask(turn.objective, { kind: 'copy', requester: agent, text });
    turn.park({ parkedFor: 'question', waitsFor }, 'for its copy');
  });
}

export function finishTurn(held: HeldTurn, ending: TurnEnding): Promise<void> {
  return held.change(async (turn) => {
    await settleCall(turn, { basis: 'interrupted' });
    await endTurn(turn, ending);
  });
}
