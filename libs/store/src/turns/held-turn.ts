import { type Assignment, type Step, TurnStopped } from '@lampson/contracts';
import { loadTasks } from '../board/load-tasks.ts';
import { concludeChange } from '../objectives/change-objective.ts';
import { ObjectiveChange } from '../objectives/objective-change.ts';
import { ProjectChange } from '../projects/project-change.ts';
import type { ObjectiveRow, TurnRow } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { endTurn } from './end-turn.ts';
import { loadTurn } from './load-turn.ts';
import { TurnChange } from './turn-change.ts';

type Work<Result> = (turn: TurnChange) => Promise<Result> | Result;

/** A turn that this process holds the lease on, with its rows as its last change left them. With a lost lease nothing is written. */
export class HeldTurn {
  private staged?: { turn: TurnChange; deadline: NodeJS.Immediate };
  private committing?: Promise<void>;
  private durable: { turn: Readonly<TurnRow>; objective: Readonly<ObjectiveRow>; steps: number };

  constructor(
    readonly store: Store,
    private readonly projectPath: string,
    public turn: Readonly<TurnRow>,
    public objective: Readonly<ObjectiveRow>,
    readonly steps: Step[],
  ) {
    this.durable = { turn, objective, steps: steps.length };
  }

  get assignment(): Assignment {
    return { project: this.projectPath, objective: this.objective.number, team: this.objective.team };
  }

  /**
   * Leaves its transaction open for the change that follows at once, so that a reply, its board calls and the next
   * reservation cost one commit. Once the turn waits for anything, it is committed. Whoever acts on it outside the
   * database must await `commit` first. `withBoard` saves a round trip when the tasks are sure to be read.
   */
  async stage<Result>(work: Work<Result>, { withBoard = false } = {}): Promise<Result> {
    const turn = this.unstage() ?? (await this.begin(withBoard));
    const result = await this.orForget(turn.objective.project.attempt(() => work(turn)));
    this.take(turn);
    this.staged = { turn, deadline: setImmediate(() => this.startCommit()) };
    return result;
  }

  /** Resolves once all that was staged is durable. After a failure it is all gone, here too. */
  async commit(): Promise<void> {
    this.startCommit();
    await this.committing?.finally(() => (this.committing = undefined));
  }

  async change<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.stage(work);
    await this.commit();
    return result;
  }

  /**
   * Like `change`, for a step that needs the objective open and the member in it. Otherwise the turn ends instead.
   * Rejects when the turn is no longer running afterwards.
   */
  async proceed<Result>(work: Work<Result>, then: 'commit' | 'stage' = 'commit'): Promise<Result> {
    const done = await this.stage(async (turn) => {
      if (!isOver(turn)) return { result: await work(turn) };
      await endTurn(turn, { as: 'closed', note: '' });
      return null;
    });
    const { status } = this.turn;
    if (then === 'commit' || status !== 'running') await this.commit();
    if (!done || status === 'ended') throw new TurnStopped('closed');
    if (status !== 'running') throw new TurnStopped('parked');
    return done.result;
  }

  private async begin(withBoard: boolean): Promise<TurnChange> {
    await this.commit();
    const { id, fence } = this.turn;
    const [project, [loaded, board]] = await ProjectChange.begin(this.store, this.objective.projectId, (tx) =>
      Promise.all([loadTurn(tx, id), withBoard ? loadTasks({ tx, row: this.objective }) : undefined]),
    );
    return project.attempt(() => {
      if (loaded?.row.fence !== fence || loaded.row.status !== 'running') throw new TurnStopped('lease-lost');
      return new TurnChange(new ObjectiveChange(project, loaded.objective, board), loaded, this.steps.length);
    });
  }

  private unstage(): TurnChange | undefined {
    const { turn, deadline } = this.staged ?? {};
    clearImmediate(deadline);
    this.staged = undefined;
    return turn;
  }

  private startCommit(): void {
    const turn = this.unstage();
    if (!turn) return;
    this.committing = this.orForget(this.save(turn));
    // The turn's next change, or its next call to the guard, is told.
    this.committing.catch(() => {});
  }

  private async save(turn: TurnChange): Promise<void> {
    const { project } = turn.objective;
    await project.attempt(async () => {
      turn.save();
      await concludeChange(turn.objective);
    });
    await project.commit();
    this.durable = { turn: this.turn, objective: this.objective, steps: this.steps.length };
  }

  private take({ row, objective, appended }: TurnChange): void {
    this.turn = row;
    this.objective = objective.row;
    this.steps.splice(this.durable.steps, Infinity, ...appended);
  }

  private orForget<Result>(attempt: Promise<Result>): Promise<Result> {
    return attempt.catch((error: unknown) => {
      ({ turn: this.turn, objective: this.objective } = this.durable);
      this.steps.length = this.durable.steps;
      throw error;
    });
  }
}

export function isOver({ objective, row }: TurnChange): boolean {
  return objective.closed || !objective.chart.has(row.agent);
}
