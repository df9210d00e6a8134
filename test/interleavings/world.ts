import type { Approval, Entry, InboxItem, Objective, Turn } from '@lampson/contracts';
import type { Project } from '../support/project.ts';
import { Members } from './members.ts';
import { Repository } from './repository.ts';
import type { Agent, Setup, Target } from './steps.ts';

/** A yes that covers later requests of one objective, between two entries of the ledger. */
export interface Cover {
  objective: number;
  kinds: Approval['kind'][];
  named: boolean;
  from: number;
  until: number;
}

/** One sequence's project: what Lampson last said about it, and what the test knows that it did there. */
export class World {
  readonly members = new Members();
  readonly repository: Repository;

  ledger: Entry[] = [];
  /** Oldest first. */
  objectives: Objective[] = [];
  /** Of the objective that the steps are in. */
  turns: Turn[] = [];
  approvals: Approval[] = [];
  inbox: InboxItem[] = [];
  /** The ledger's length when the project last came to rest. */
  entriesAtRest = 0;
  /** The objectives that are closed, and whose turns have all ended. */
  readonly finished = new Set<number>();
  /** By turn, how many requests the model had had when the turn was last seen waiting for room in a budget. */
  readonly shortOfRoom = new Map<number, number>();

  /** The approvals to which the person said yes. */
  readonly approved = new Set<number>();
  readonly covers: Cover[] = [];
  readonly messages: { from: string; to: Agent; text: string }[] = [];
  /** The person's uncommitted files, as their last git command left them. */
  loose: ReturnType<Repository['loose']> = [];
  readonly commitsInCopies: { copy: string; subject: string; file: string }[] = [];
  /** Files that a member tried to write outside its own copy, from the project's folder. */
  readonly outsideFiles: string[] = [];
  /** By a member's commit's subject, the objective in which it was made. */
  readonly madeIn = new Map<string, number | undefined>();
  readonly denseModels = new Set<Agent>();
  undos = 0;
  lastWork = 'README.md';
  /** Of the named person, while there is one. */
  token?: string;

  constructor(
    /** Unique in the installation. It is in each objective's text, and is the name of the named person. */
    readonly name: string,
    readonly setup: Setup,
    readonly project: Project,
  ) {
    this.repository = new Repository(project);
  }

  get objective() {
    return this.objectives.find(({ id }) => id === this.members.objective);
  }

  fileFor(target: Target, fresh: string) {
    return { new: fresh, readme: 'README.md', work: this.lastWork }[target];
  }

  entries(...kinds: Entry['kind'][]) {
    return this.ledger.filter(({ kind }) => kinds.includes(kind));
  }
}

export function pickRecent<Item>(items: Item[], back: number) {
  return items.at(-1 - (back % items.length));
}
