import { GuardError, type Layout, type Seat, type Team } from '@lampson/contracts';
import { OrgChart } from '@lampson/rules';
import type { Copies } from '../copies/copies.ts';
import type { Copy } from '../copies/copy.ts';
import { confirmedTeam } from '../project-files/index.ts';
import type { Repository } from '../repository/repository.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Member } from './member.ts';
import type { Objective } from './objective.ts';
import type { Project } from './project.ts';

/** A member in mid-turn, with all that one of its calls needs. */
export class Turn {
  readonly agent: string;
  /** Without what the person has not confirmed. */
  readonly team: Team;
  readonly chart: OrgChart;
  readonly layout: Layout;
  readonly main: string;
  readonly member: Member;
  readonly signal: AbortSignal;
  readonly sandbox: Sandbox;
  /** Null unless the layout is `copies`. */
  readonly copy: Copy | null;

  private constructor(
    readonly seat: Seat,
    readonly project: Project,
    readonly objective: Objective,
    /** Null without git. */
    private readonly copies: Copies | null,
  ) {
    this.agent = seat.agent;
    this.team = confirmedTeam(project.settings.home, project.path, seat.team);
    this.chart = new OrgChart(seat.team);
    if (!this.chart.has(seat.agent))
      throw new GuardError('invalid', `${seat.agent} is not in the team ${seat.team.id}.`);
    ({ layout: this.layout, main: this.main } = objective.opening);
    this.member = objective.member(seat.agent);
    this.signal = this.member.admit(seat);
    this.sandbox = project.settings.sandbox;
    this.copy = this.copiesOf([seat.agent])[0] ?? null;
    if (this.copy) objective.copies.add(this.copy);
  }

  static take<Result>(project: Project, seat: Seat, call: (turn: Turn) => Promise<Result>): Promise<Result> {
    const objective = project.objective(seat.objective);
    return objective.during(async () => {
      project.requireFolder();
      const copies = await project.copiesOf(objective);
      objective.requireOpen();
      return call(new Turn(seat, project, objective, copies));
    });
  }

  get repository(): Repository | null {
    return this.copies?.repository ?? null;
  }

  /** The project's root as this member has it. */
  get root(): string {
    return this.copy?.root ?? this.project.path;
  }

  get scratch(): string {
    return this.project.scratchOf(this.team.id, this.agent);
  }

  get teamCopies(): Copy[] {
    return this.copiesOf(this.chart.agents);
  }

  /** Its own, then those of everyone below it. */
  get writableCopies(): Copy[] {
    return this.copiesOf([this.agent, ...this.chart.below(this.agent)]);
  }

  /** Other teams' too. */
  get allCopies(): Copy[] {
    return this.layout === 'copies' ? [...new Set([...this.teamCopies, ...(this.copies?.all ?? [])])] : [];
  }

  private copiesOf(agents: string[]): Copy[] {
    const { copies, layout, team } = this;
    return copies && layout === 'copies' ? agents.map((agent) => copies.of(team.id, agent)) : [];
  }
}
