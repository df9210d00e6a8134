import { LAMPSON, type WakeReason } from '@lampson/contracts';
import {
  boardOf,
  type LiveTurn,
  nextMoves,
  openTasksSentence,
  roundSecondsOf,
  STALL_TURNS,
  type TeamState,
  troubleLines,
  troubleSentences,
} from '@lampson/rules';
import { and, eq, inArray, not, sql } from 'drizzle-orm';
import { only } from '../database.ts';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { ask, closeQuestions, openQuestions } from '../questions/questions.ts';
import { approvals, messages, type QuestionRow, seats, type TurnRow, turns, wakes } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import { liveTurns } from './live-turns.ts';
import { loadTroubles } from './seat.ts';
import { leaseEnd, turnKey } from './turn-change.ts';

interface Call {
  agent: string;
  reason: WakeReason;
}

type Objective = Slots<{ id: number }>;

const callsIn = statement((db, $: Objective) =>
  db
    .select({ agent: wakes.agent, reason: wakes.reason })
    .from(wakes)
    .where(eq(wakes.objectiveId, $.id))
    .union(
      db
        .select({ agent: messages.recipient, reason: sql<WakeReason>`'message'` })
        .from(messages)
        .where(and(eq(messages.objectiveId, $.id), not(messages.read), not(messages.quiet))),
    ),
);

const clocksIn = statement((db, $: Objective) => {
  const { agent, lastTurnAt, resting } = seats;
  return db.select({ agent, lastTurnAt, resting }).from(seats).where(eq(seats.objectiveId, $.id));
});

const addTurn = statement(
  (db, { objectiveId, agent, wokenBy }: Slots<Pick<TurnRow, 'objectiveId' | 'agent' | 'wokenBy'>>) =>
    db.insert(turns).values({ objectiveId, agent, wokenBy, dueAt: leaseEnd() }).returning(),
);

/** Starts and resumes the turns that the objective's state calls for, and books the next look at it. */
export async function advance(objective: ObjectiveChange): Promise<void> {
  if (objective.closed || objective.row.status === 'queued') return;
  const { calls, state } = await lookAt(objective);
  const moves = nextMoves(state, objective.project.now);
  const stalled = moves.askAboutStall || moves.wakes.some(({ reason }) => reason === 'stalled');
  const troubles = stalled ? await loadTroubles(objective) : [];

  objective.wake(moves.wakes.map((wake) => ({ ...wake, text: [wake.text, ...troubleSentences(troubles)].join(' ') })));
  await resumeTurns(objective, moves.resume);
  await startTurns(objective, moves.start, [...calls, ...moves.wakes]);
  if (moves.askAboutStall) {
    const text =
      `The team has stalled, and ${STALL_TURNS} turns of ${objective.chart.lead} changed nothing. ` +
      `${openTasksSentence(state.board)} Reply with what it should do, or cancel the objective.`;
    await ask(objective, { kind: 'stalled', requester: LAMPSON, text: [text, ...troubleLines(troubles)].join('\n') });
  }
  objective.tickAt(moves.lookAgainAt);
}

/** Closes the questions that no longer apply: a daily cap after midnight, and a stall once somebody has work. */
async function standingQuestions(
  objective: ObjectiveChange,
  open: QuestionRow[],
  calls: Call[],
): Promise<QuestionRow[]> {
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

async function lookAt(objective: ObjectiveChange): Promise<{ calls: Call[]; state: TeamState }> {
  const { tx, row, chart } = objective;
  const roundSeconds = roundSecondsOf(row);
  const [called, questions, live, tasks, clocks] = await Promise.all([
    callsIn(tx, row),
    openQuestions(objective),
    liveTurns(objective),
    objective.tasks(),
    roundSeconds > 0 ? clocksIn(tx, row) : [],
  ]);
  const calls = called.filter(({ agent }) => chart.has(agent));
  const open = await standingQuestions(objective, questions, calls);
  const pending = live.some(({ parkedFor }) => parkedFor === 'approval')
    ? await tx
        .select({ id: approvals.id })
        .from(approvals)
        .where(and(eq(approvals.objectiveId, row.id), sql`status = 'pending'`))
    : [];
  const state = {
    chart,
    roundSeconds,
    clocks,
    board: boardOf(tasks),
    paused: row.status === 'paused',
    stalls: row.stalls,
    turns: live,
    called: new Set(calls.map((call) => call.agent)),
    openItems: new Set([...open, ...pending].map(({ id }) => id)),
  };
  return { calls, state };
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
  const started = agents.map((agent) => {
    const wokenBy = (callsOf.get(agent) ?? []).map(({ reason }) => reason);
    return addTurn(objective.tx, { objectiveId: objective.row.id, agent, wokenBy }).then(only);
  });
  for (const turn of await Promise.all(started)) {
    objective.record(turn.agent, 'turn_started', `Woken by: ${turn.wokenBy.join(', ')}`, `turn ${turn.id}`);
    ringTurn(objective, turn);
  }
  objective.set({ turns: objective.row.turns + agents.length });
}

export function ringTurn({ project }: ObjectiveChange, turn: TurnRow): void {
  project.ring(turnKey(turn), { kind: 'turn', turn: turn.id, project: project.project.id });
}
