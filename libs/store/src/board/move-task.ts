import { type Moved, PERSON, type Refusal, type Task, type TaskMove, type UnlandedWork } from '@lampson/contracts';
import { boardOf, dependsSetBy, freedBy, moveTask, taskWakes } from '@lampson/rules';
import { and, eq, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../changes/objective-change.ts';
import type { Database } from '../database.ts';
import { memberStates, type TaskRow, tasks, turns, wakes } from '../schema/index.ts';
import { insertRow, prepared, updateRow } from '../statement.ts';

/** Those of one member, or with none given of all. */
function dropWakesFor(
  db: Database,
  { objectiveId, task, agent }: { objectiveId: number; task: number; agent: string | null },
): Promise<unknown> {
  return prepared(
    db
      .delete(wakes)
      .where(and(eq(wakes.objectiveId, objectiveId), eq(wakes.task, task), sql`agent = coalesce(${agent}, agent)`)),
  );
}

function begunTurns(
  db: Database,
  { agent, objectiveId }: { objectiveId: number; agent: string },
): Promise<{ id: number; agent: string }[]> {
  return prepared(
    db
      .select({ id: turns.id, agent: turns.agent })
      .from(turns)
      .where(
        and(
          eq(turns.objectiveId, objectiveId),
          eq(turns.agent, agent),
          sql`status <> 'ended' and fingerprint is not null`,
        ),
      ),
  );
}

export function taskOf({ id, title, status, owner, notes, depends, creator }: Task): Task {
  return { id, title, status, owner, notes, depends, creator };
}

export async function applyMove(
  objective: ObjectiveChange,
  actor: string,
  move: TaskMove,
  unlanded: UnlandedWork[],
): Promise<Refusal | Moved> {
  const rows = await objective.tasks();
  const before = move.action === 'add' ? undefined : rows.find(({ id }) => id === move.id);
  const mayBeAtWork =
    before && before.owner !== actor && (before.status === 'doing' || before.interruptedTurn !== null);
  const ownersTurn = mayBeAtWork ? await begunTurnOf(objective, before.owner) : undefined;
  const after = moveTask(move, {
    board: boardOf(rows.map(taskOf)),
    chart: objective.chart,
    actor,
    midTurn: new Set(ownersTurn ? [ownersTurn.agent] : []),
    interrupted: ownersTurn && ownersTurn.id === before?.interruptedTurn,
    dependsSetBy: before?.dependsSetBy,
    nextId: objective.project.project.lastTask + 1,
  });
  if ('refused' in after) return after;
  const changes = describeChanges(before, after);
  if (before && changes.length === 0) return { task: after, assigned: false, woken: [], freed: [] };
  if (!before) objective.project.next('lastTask');
  const kind = ({ add: 'task_added', claim: 'task_claimed', update: 'task_updated' } as const)[move.action];
  objective.record(actor, kind, `${after.title}${changes.length > 0 ? ': ' : ''}${changes.join('; ')}`, `#${after.id}`);
  const tip = unlanded.find(({ agent }) => agent === after.owner)?.tip ?? null;
  const stillAtIt = actor !== PERSON && (before?.status === 'doing' || before?.interruptedTurn === ownersTurn?.id);
  const interruptedTurn = stillAtIt ? ownersTurn?.id : undefined;
  const reviewTip = before?.status === 'review' ? before.reviewTip : tip;
  return saveTask(objective, actor, rows, { ...after, interruptedTurn }, reviewTip);
}

/** Writes a task that the rules have allowed, keeps `rows` in step, and wakes whoever the change concerns. */
export async function saveTask(
  objective: ObjectiveChange,
  actor: string,
  rows: TaskRow[],
  task: Task & { interruptedTurn?: number | null },
  reviewTip: string | null,
): Promise<Moved> {
  const { tx, row, chart } = objective;
  const before = rows.find(({ id }) => id === task.id);
  const reached = new Set(before?.reached);
  if (!reached.has(task.status)) objective.progress();
  const saved: TaskRow = {
    ...taskOf(task),
    projectId: row.projectId,
    objectiveId: row.id,
    reached: [...reached.add(task.status)],
    reviewTip: task.status === 'review' ? reviewTip : null,
    interruptedTurn: task.interruptedTurn ?? null,
    dependsSetBy: dependsSetBy(before, task, actor),
  };
  const { projectId, id, ...fields } = saved;
  await (before ? updateRow(tx, tasks, { projectId, id }, fields) : insertRow(tx, tasks, saved));
  rows.splice(before ? rows.indexOf(before) : rows.length, 1, saved);

  const board = boardOf(rows);
  const caused = taskWakes({
    before,
    after: task,
    board,
    chart,
    actor,
    landsOn: saved.reviewTip ? row.main : undefined,
  });
  if (before) await dropMootWakes(objective, actor, before, task);
  await objective.wake(caused);
  if (task.owner !== actor && (before || task.owner)) {
    await updateRow(tx, memberStates, { objectiveId: row.id, agent: task.owner }, { resting: false, touched: true });
  }
  const freed = task.status === 'done' && before?.status !== 'done' ? freedBy(task, board).map(taskOf) : [];
  return {
    task: taskOf(task),
    assigned: task.owner !== before?.owner,
    woken: [...new Set(caused.map(({ agent }) => agent))],
    freed,
  };
}

/** A wake that its member has acted on, or that the task has outlived, would start a turn with nothing to do. */
async function dropMootWakes({ tx, row }: ObjectiveChange, actor: string, before: Task, after: Task): Promise<void> {
  const outlived =
    after.owner !== before.owner ||
    after.status === 'done' ||
    (before.status === 'review' && after.status !== 'review');
  await dropWakesFor(tx, { objectiveId: row.id, task: after.id, agent: outlived ? null : actor });
}

async function begunTurnOf(
  { tx, row }: ObjectiveChange,
  agent: string,
): Promise<{ id: number; agent: string } | undefined> {
  return (await begunTurns(tx, { objectiveId: row.id, agent }))[0];
}

function describeChanges(before: Task | undefined, after: Task): string[] {
  const was = before ?? { ...after, status: 'todo', owner: '', notes: '', depends: [] };
  const depends = after.depends.map((id) => `#${id}`).join(', ') || 'nothing';
  return [
    was.title !== after.title && `was "${was.title}"`,
    was.status !== after.status && `${was.status} → ${after.status}`,
    was.owner !== after.owner && `owner ${after.owner || 'nobody'}`,
    was.depends.join() !== after.depends.join() && `depends on ${depends}`,
    was.notes !== after.notes && `notes: ${after.notes}`,
  ].filter((change) => change !== false);
}
