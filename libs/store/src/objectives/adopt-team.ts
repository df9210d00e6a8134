import { LAMPSON, say, SOLO_TEAM, type Team, teamSchema } from '@lampson/contracts';
import { withdrawApprovals } from '../approvals/decide-approval.ts';
import { saveTask } from '../board/move-task.ts';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import { closeTurns } from '../changes/turn-change.ts';
import { closeQuestions, openQuestions } from '../questions/questions.ts';
import { addMemberStates, adoptParallel } from './queue.ts';

/** Takes in the team file as it now is. The open tasks of a member that has left go back to the board. */
export async function adoptTeam(objective: ObjectiveChange, team: Team): Promise<void> {
  if (JSON.stringify(team) === JSON.stringify(objective.row.team)) return;
  const before = objective.chart;
  objective.setTeam(team);
  // A team that an older version stored lacks the defaults of newer fields.
  if (JSON.stringify(team) === JSON.stringify(teamSchema.safeParse(before.team).data)) return;
  await adoptParallel(objective.project, team);
  const text = say(team.id === SOLO_TEAM ? 'objectives.settingsChanged' : 'objectives.teamChanged');
  objective.record(LAMPSON, 'team_changed', text, team.id);
  await addMemberStates(objective);

  const { chart } = objective;
  const gone = before.agents.filter((agent) => !chart.has(agent));
  await withdrawApprovals(objective, say('approvals.requesterLeft'), ({ requester }) => gone.includes(requester));
  await closeTurns(objective, ({ agent, status }) => status === 'parked' && gone.includes(agent));
  await closeQuestions(
    objective,
    (await openQuestions(objective)).filter(({ requester }) => gone.includes(requester)),
  );
  const rows = await objective.tasks();
  for (const task of rows.filter(({ owner, status }) => status !== 'done' && gone.includes(owner))) {
    objective.record(
      LAMPSON,
      'task_updated',
      say('board.ownerLeft', { title: task.title, owner: task.owner }),
      `#${task.id}`,
    );
    await saveTask(objective, LAMPSON, rows, { ...task, owner: '', status: 'todo' }, null);
  }
  if (chart.lead !== before.lead) {
    objective.set({ wait: null });
    await objective.wake([{ agent: chart.lead, reason: 'objective', text: 'You now lead this objective.' }]);
  }
}
