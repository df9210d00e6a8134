import { type Assignment, type Step, TurnStopped } from '@lampson/contracts';
import { ObjectiveChange } from '../changes/objective-change.ts';
import { changeProject } from '../changes/project-change.ts';
import { loadTurn, TurnChange } from '../changes/turn-change.ts';
import { schedule } from '../scheduling/schedule.ts';
import type { ObjectiveRow, TurnRow } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { endTurn } from './end-turn.ts';

type Work<Result> = (turn: TurnChange) => Promise<Result> | Result;

/** A turn that this process holds the lease on, with its rows as its last change left them. */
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

  /** One transaction. With a lost lease it writes nothing, and rejects. */
  async change<Result>(work: Work<Result>): Promise<Result> {
    const { id, fence } = this.turn;
    const { changed, result } = await changeProject(this.store, this.objective.projectId, async (project) => {
      const loaded = await loadTurn(project.tx, id);
      if (loaded?.row.fence !== fence || loaded.row.status !== 'running') throw new TurnStopped('lease-lost');
      const turn = new TurnChange(new ObjectiveChange(project, loaded.objective), loaded, this.steps.length);
      const worked = await work(turn);
      await turn.save();
      if (!concernsOnlyItself(turn)) await schedule(turn.objective);
      await turn.objective.save();
      return { changed: turn, result: worked };
    });
    this.turn = changed.row;
    this.objective = changed.objective.row;
    this.steps.push(...changed.appended);
    return result;
  }

  /**
   * Like `change`, for a step that needs the objective open and the member in it. Otherwise the turn ends instead.
   * Rejects when the turn is no longer running afterwards.
   */
  async proceed<Result>(work: Work<Result>): Promise<Result> {
    const done = await this.change(async (turn) => {
      if (!isOver(turn)) return { result: await work(turn) };
      await endTurn(turn, { as: 'closed', note: '' });
      return null;
    });
    const { status } = this.turn;
    if (!done || status === 'ended') throw new TurnStopped('closed');
    if (status !== 'running') throw new TurnStopped('parked');
    return done.result;
  }
}

export function isOver({ objective, row }: TurnChange): boolean {
  return objective.closed || !objective.chart.has(row.agent);
}

/**
 * Scheduling reads the whole team, so a large one cannot afford it at every step. Whatever concerns another member is
 * in the ledger, so a step that records nothing but its spending is spared it.
 */
function concernsOnlyItself({ row, othersWait, objective }: TurnChange): boolean {
  return row.status === 'running' && !othersWait && objective.project.entries.every(({ kind }) => kind === 'spend');
}
