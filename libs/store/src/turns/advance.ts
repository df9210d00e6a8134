import { LAMPSON, type WakeReason } from '@lampson/contracts';
import { boardOf, type LiveTurn, nextMoves, openTasksSentence, STALL_TURNS, type TeamState } from '@lampson/rules';
import { and, eq, inArray, not, sql } from 'drizzle-orm';
import { loadTasks } from '../board/move-task.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { ask, closeQuestions, openQuestions } from '../questions/questions.ts';
import { approvals, messages, type QuestionRow, seats, type TurnRow, turns, wakes } from '../schema/index.ts';
import { leaseEnd, turnKey } from './turn-change.ts';

interface Call {
  agent: string;
  reason: WakeReason;
}

/** Starts and resumes the turns that the objective's state calls for, and books the next look at it. */
export async function advance(objective: ObjectiveChange): Promise<void> {
  if (objective.closed || objective.row.status === 'queued') return;
  const calls = await pendingCalls(objective);
  const open = await standingQuestions(objective, calls);
  const state = await teamState(objective, calls, open);
  const moves = nextMoves(state, objective.project.now);

  await objective.wake(moves.wakes);
  await resumeTurns(objective, moves.resume);
  await startTurns(objective, moves.start, [...calls, ...moves.wakes]);
  if (moves.askAboutStall) {
    const text =
      `The team has stalled, and ${STALL_TURNS} turns of ${objective.chart.lead} changed nothing. ` +
      `${openTasksSentence(state.board)} Reply with what it should do, or cancel the objective.`;
    await ask(objective, { kind: 'stalled', requester: LAMPSON, text });
  }
  objective.tickAt(moves.lookAgainAt);
}

async function pendingCalls({ tx, row, chart }: ObjectiveChange): Promise<Call[]> {
  const calls = await tx
    .select({ agent: wakes.agent, reason: wakes.reason })
    .from(wakes)
    .where(eq(wakes.objectiveId, row.id))
    .union(
      tx
        .select({ agent: messages.recipient, reason: sql<WakeReason>`'message'` })
        .from(messages)
        .where(and(eq(messages.objectiveId, row.id), not(messages.read), not(messages.quiet))),
    );
  return calls.filter(({ agent }) => chart.has(agent));
}

/** Closes the questions that no longer apply: a daily cap after midnight, and a stall once somebody has work. */
async function standingQuestions(objective: ObjectiveChange, calls: Call[]): Promise<QuestionRow[]> {
  const open = await openQuestions(objective);
  const { now } = objective.project;
  const moot = open.filter(
    ({ kind, expiresAt }) => (expiresAt !== null && expiresAt <= now) || (kind === 'stalled' && calls.length > 0),
  );
  for (const { kind } of moot) {
    objective.record(
      LAMPSON,
      'notice',
      kind === 'stalled' ? 'The team has work again' : 'A new day: the cap starts again',
    );
  }
  await closeQuestions(objective, moot);
  return open.filter((question) => !moot.includes(question));
}

async function teamState(objective: ObjectiveChange, calls: Call[], open: QuestionRow[]): Promise<TeamState> {
  const { tx, row, chart } = objective;
  const roundSeconds = row.roundSeconds ?? row.team.round_minutes * 60;
  const live = await tx
    .select()
    .from(turns)
    .where(and(eq(turns.objectiveId, row.id), sql`status <> 'ended'`));
  const pending = live.some(({ parkedFor }) => parkedFor === 'approval')
    ? await tx
        .select({ id: approvals.id })
        .from(approvals)
        .where(and(eq(approvals.objectiveId, row.id), sql`status = 'pending'`))
    : [];
  const { agent, lastTurnAt, resting } = seats;
  return {
    chart,
    roundSeconds,
    board: boardOf(await loadTasks(objective)),
    paused: row.status === 'paused',
    stalls: row.stalls,
    turns: live,
    clocks:
      roundSeconds > 0
        ? await tx.select({ agent, lastTurnAt, resting }).from(seats).where(eq(seats.objectiveId, row.id))
        : [],
    called: new Set(calls.map((call) => call.agent)),
    openItems: new Set([...open, ...pending].map(({ id }) => id)),
  };
}

async function resumeTurns(objective: ObjectiveChange, parked: LiveTurn[]): Promise<void> {
  if (parked.length === 0) return;
  const ids = parked.map(({ id }) => id);
  const resumed = await objective.tx
    .update(turns)
    .set({ status: 'queued', dueAt: leaseEnd(), parkedFor: null, waitsFor: null, resumeAt: null })
    .where(inArray(turns.id, ids))
    .returning();
  for (const turn of resumed) ringTurn(objective, turn);
}

async function startTurns(objective: ObjectiveChange, agents: string[], calls: Call[]): Promise<void> {
  if (agents.length === 0) return;
  const callsOf = Map.groupBy(calls, ({ agent }) => agent);
  const values = agents.map((agent) => ({
    objectiveId: objective.row.id,
    agent,
    dueAt: leaseEnd(),
    wokenBy: (callsOf.get(agent) ?? []).map(({ reason }) => reason),
  }));
  for (const turn of await objective.tx.insert(turns).values(values).returning()) {
    objective.record(turn.agent, 'turn_started', `Woken by: ${turn.wokenBy.join(', ')}`, `turn ${turn.id}`);
    ringTurn(objective, turn);
  }
  objective.set({ turns: objective.row.turns + agents.length });
}

export function ringTurn({ project }: ObjectiveChange, turn: TurnRow): void {
  project.ring(turnKey(turn), { kind: 'turn', turn: turn.id, project: project.project.id });
}
