import { GuardError, type Seat } from '@lampson/contracts';
import type { Copies } from '../copies/copies.ts';
import { MemberContext } from './member-context.ts';
import type { Member } from './member.ts';
import type { Project } from './project.ts';

/** A member in mid-turn, with all that one of its calls needs. */
export class Turn extends MemberContext {
  readonly member: Member;
  readonly signal: AbortSignal;

  private constructor(
    readonly seat: Seat,
    project: Project,
    copies: Copies | null,
  ) {
    if (!seat.team.members.some(({ agent }) => agent === seat.agent))
      throw new GuardError('invalid', `${seat.agent} is not in the team ${seat.team.id}.`);
    super(project, seat, seat.agent, copies);
    this.member = this.objective.member(seat.agent);
    this.signal = this.member.admit(seat);
    if (this.copy) this.objective.copies.add(this.copy);
  }

  static take<Result>(project: Project, seat: Seat, call: (turn: Turn) => Promise<Result>): Promise<Result> {
    const objective = project.objective(seat.objective);
    return objective.during(async () => {
      project.requireFolder();
      const copies = await project.copiesOf(objective);
      objective.requireOpen();
      return call(new Turn(seat, project, copies));
    });
  }
}
