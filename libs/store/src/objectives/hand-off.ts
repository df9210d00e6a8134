import {
  type Guard,
  type HandoffOutcome,
  inEnglish,
  LAMPSON,
  objectiveRef,
  type ProjectFiles,
  type Refusal,
  say,
  type Team,
  type Words,
  wordsIn,
} from '@lampson/contracts';
import {
  byRule,
  canClose,
  handoffRefusal,
  mentionedTeams,
  mistake,
  teamOrProblem,
  waits,
  withoutQuotes,
} from '@lampson/rules';
import { and, eq, isNotNull, or } from 'drizzle-orm';
import { allAmendments } from '../changes/amendments.ts';
import { chainsOf } from '../changes/handoff-chain.ts';
import { assignmentOf, loadObjective, type ObjectiveChange, type ObjectiveKey } from '../changes/objective-change.ts';
import { AT_WORK, QUEUED } from '../changes/statuses.ts';
import { ask, openQuestions } from '../questions/questions.ts';
import { type ObjectiveRow, objectives } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { parallelOf } from './queue.ts';
import { queueObjective } from './start-objective.ts';

interface Handoff {
  team: Team;
  text: string;
}

/** The lead's `handoff`. `team` is the file of the team `id`, or why there is none. */
export async function requestHandoff(
  objective: ObjectiveChange,
  id: string,
  team: { found: Team } | { problem: string },
  text: string,
): Promise<Refusal | HandoffOutcome> {
  const refusal = await refusalOf(objective, id);
  if (refusal) return refusal;
  if ('problem' in team) return mistake(team.problem, 'Only the person can mend that, so ask them.');
  if (await wouldDeadlock(objective, id)) {
    return byRule(
      `${id} is itself waiting for your team, so each would wait for the other.`,
      'Do it yourselves, or say in your result what is left.',
    );
  }
  const handoff = { team: team.found, text };
  if (!objective.row.askHandoffs) return { ref: await handOff(objective, handoff) };
  if ((await openQuestions(objective)).some(({ kind }) => waits(kind)))
    return mistake(
      'A handoff needs a yes here, and the person has not answered your last question.',
      'End your turn and wait.',
    );
  const { lead } = objective.chart;
  await ask(objective, {
    kind: 'approval',
    requester: lead,
    text: say('handoffs.ask', { lead, team: id, text }),
    handoff,
  });
  return { ref: null };
}

/** The project's files as they are now, when the objective waits for a yes to a handoff. Call it before the lock is taken. */
export async function filesForHandoff({ db }: Store, key: ObjectiveKey, guard: Guard): Promise<ProjectFiles | null> {
  const row = await loadObjective(db, key);
  if (!(await openQuestions({ tx: db, row })).some(({ handoff }) => handoff)) return null;
  return guard.readProject({ project: (await assignmentOf(db, row)).project });
}

/**
 * The person has said yes to a handoff. Its lead is woken only by the result, or if it cannot be made any more.
 * The team may have been edited or deleted while the question waited. `files` is null for one that was asked just now.
 */
export async function approveHandoff(
  objective: ObjectiveChange,
  asked: Handoff,
  files: ProjectFiles | null,
): Promise<void> {
  const { id: team } = asked.team;
  const { lead: agent } = objective.chart;
  const giveUp = (notice: Words): Promise<void> => {
    objective.record(LAMPSON, 'notice', notice);
    return objective.wake([
      { agent, reason: 'advanced', text: `The person approved your handoff. ${inEnglish(notice)}` },
    ]);
  };
  const lookup = files ? teamOrProblem(files, team) : { found: asked.team };
  if ('problem' in lookup) return giveUp(say('handoffs.noTeam', { team, problem: wordsIn(lookup, 'problem') }));
  if (await wouldDeadlock(objective, team)) return giveUp(say('handoffs.notMade', { team }));
  const ref = await handOff(objective, { ...asked, team: lookup.found });
  const text = `The person approved your handoff to ${team}, and it became ${ref}.`;
  await objective.wake([{ agent, reason: 'deferred', text }]);
}

async function refusalOf({ tx, row }: ObjectiveChange, team: string): Promise<Refusal | null> {
  const path: ObjectiveRow[] = [row];
  for (let from = row.handedFrom; from !== null; from = path[0]?.handedFrom ?? null)
    path.unshift(await loadObjective(tx, { projectId: row.projectId, number: from }));
  const ids = path.map(({ id }) => id);
  const personsWords = [
    ...path.filter(({ handedFrom, keyName }) => handedFrom === null && !keyName).map(({ text }) => text),
    ...(await allAmendments(tx, ids)).map(({ text }) => withoutQuotes(text)),
  ];
  return handoffRefusal({
    team,
    named: mentionedTeams(personsWords),
    path: path.map(({ crew }) => crew),
    count: (await chainsOf(tx, [row])).filter(({ handedFrom }) => handedFrom !== null).length,
  });
}

async function wouldDeadlock({ tx, row, project }: ObjectiveChange, crew: string): Promise<boolean> {
  const open = await tx
    .select({
      number: objectives.number,
      crew: objectives.crew,
      status: objectives.status,
      handedFrom: objectives.handedFrom,
    })
    .from(objectives)
    .where(and(eq(objectives.projectId, row.projectId), or(AT_WORK, and(QUEUED, isNotNull(objectives.handedFrom)))));
  const planned = { number: 0, crew, queued: true, handedFrom: row.number };
  const all = [...open.map((each) => ({ ...each, queued: each.status === 'queued' })), planned];
  return !canClose(row.number, all, (each) => parallelOf(project, each));
}

async function handOff(objective: ObjectiveChange, { team, text }: Handoff): Promise<string> {
  const { budgetTokens, budgetDollars, askHandoffs } = objective.row;
  objective.set({ payer: objective.row.payer ?? objective.row.number });
  const order = { team, text, budgetTokens, budgetDollars, askHandoffs, source: objective.row };
  const ref = objectiveRef((await queueObjective(objective.project, order)).number);
  objective.record(objective.chart.lead, 'handoff', say('handoffs.handed', { team: team.id, ref }), ref);
  objective.progress();
  return ref;
}
