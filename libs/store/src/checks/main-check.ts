import { type CheckResult, LAMPSON, PERSON } from '@lampson/contracts';
import { checkLine } from '@lampson/rules';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { ask } from '../questions/questions.ts';
import type { HeldTurn } from '../turns/held-turn.ts';
import { recordCheck } from './checks.ts';

/** For an objective that the guard has just opened. Without git there is no main, and nothing is ever merged. */
export function requireMainCheck(objective: ObjectiveChange): void {
  const { team, layout, main } = objective.row;
  if (layout === 'plain' || !(team.setup || team.check)) return;
  objective.set({ mainCheckDue: true });
  objective.record(LAMPSON, 'notice', `Checking ${main} before anything is spent`);
}

/** A failure pauses the objective and parks the turn. There is no result once the team has lost both commands. */
export function settleMainCheck(held: HeldTurn, result: CheckResult | undefined): Promise<void> {
  return held.proceed(async (turn) => {
    const { objective } = turn;
    if (!objective.row.mainCheckDue) return;
    if (result) await recordCheck(objective, result);
    if (!result || result.passed) return objective.set({ mainCheckDue: false });
    const text = [
      `${checkLine(result, objective.row.main)} before any work, so nothing has been spent.`,
      "Commit a fix or change the team's commands, and run it again. Or approve, to waive the failure and start.",
      '',
      result.output,
    ].join('\n');
    await ask(objective, { kind: 'check', requester: LAMPSON, text });
    turn.park({ parkedFor: 'pause' }, 'for the objective to resume');
  });
}

export function waiveMainCheck(objective: ObjectiveChange): void {
  objective.set({ mainCheckDue: false });
  objective.record(PERSON, 'answer', `Start although the check fails on ${objective.row.main}`);
}
