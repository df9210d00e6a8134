import { type Assignment, type Step, TurnStopped } from '@lampson/contracts';
import { and, eq } from 'drizzle-orm';
import { withinObjective } from '../objectives/change-objective.ts';
import { changeProject } from '../projects/project-change.ts';
import { type ObjectiveRow, objectives, type TurnRow, turns } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { endTurn } from './end-turn.ts';
import { TurnChange } from './turn-change.ts';

/** A turn that this process holds the lease on, with its rows as its last transaction left them. */
export class HeldTurn {
  constructor(
    readonly store: Store,
    private readonly projectPath: string,
    public turn: Readonly<TurnRow>,
    public objective: Readonly<ObjectiveRow>,
    readonly steps: Step[],
  ) {}

  get assignment(): Assignment {
    return { project: this.projectPath, objective: this.objective.number, team: this.objective.team };
  }

  /** One transaction under the lease. With a lost lease nothing is written. */
  async change<Result>(work: (turn: TurnChange) => Promise<Result> | Result): Promise<Result> {
    const { id, fence } = this.turn;
    const { result, change } = await changeProject(this.store, this.objective.projectId, async (project) => {
      const [rows] = await project.tx
        .select()
        .from(turns)
        .innerJoin(objectives, eq(objectives.id, turns.objectiveId))
        .where(and(eq(turns.id, id), eq(turns.fence, fence), eq(turns.status, 'running')));
      if (!rows) throw new TurnStopped('lease-lost');
      return withinObjective(project, rows.objectives, async (objective) => {
        const turn = new TurnChange(objective, rows.turns, this.steps.length);
        const outcome = await work(turn);
        await turn.save();
        return { result: outcome, change: turn };
      });
    });
    this.turn = change.row;
    this.objective = change.objective.row;
    this.steps.push(...change.appended);
    return result;
  }

  /**
   * Like `change`, for a step that needs the objective open and the member in it. Otherwise the turn ends instead.
   * Rejects when the turn is no longer running afterwards.
   */
  async proceed<Result>(work: (turn: TurnChange) => Promise<Result> | Result): Promise<Result> {
    const done = await this.change(async (turn) => {
      if (!isOver(turn)) return { result: await work(turn) };
      await endTurn(turn, { as: 'closed', note: '' });
      return null;
    });
    if (!done || this.turn.status === 'ended') throw new TurnStopped('closed');
    if (this.turn.status !== 'running') throw new TurnStopped('parked');
    return done.result;
  }
}

export function isOver({ objective, row }: TurnChange): boolean {
  return objective.closed || !objective.chart.has(row.agent);
}
