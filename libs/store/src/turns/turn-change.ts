import type { Step } from '@lampson/contracts';
import { type SQL, sql } from 'drizzle-orm';
import type { ObjectiveChange } from '../objectives/objective-change.ts';
import { steps, type TurnRow, turns } from '../schema/index.ts';
import { insertRow, updateRow } from '../statement.ts';
import type { CallInFlight, LoadedTurn } from './load-turn.ts';

/** A worker renews its leases several times in this span. When it dies, its turns go on elsewhere after it. */
export const LEASE_SECONDS = 9;

/** By the database's clock, which every process shares. */
export function leaseEnd(): SQL {
  return sql`clock_timestamp() + make_interval(secs => ${LEASE_SECONDS})`;
}

export function turnKey({ id, fence }: Pick<TurnRow, 'id' | 'fence'>): string {
  return `turn-${id}-${fence}`;
}

type Parking = Pick<TurnRow, 'parkedFor'> & Partial<Pick<TurnRow, 'waitsFor' | 'resumeAt' | 'setback'>>;

/** One turn within its objective's transaction. Its row is written once, by `save`. */
export class TurnChange {
  readonly row: Readonly<TurnRow>;
  /** One that an earlier transaction reserved, until this one settles it. */
  call: CallInFlight | null;
  readonly crowded: boolean;
  readonly appended: Step[] = [];
  private readonly changed: Partial<TurnRow> = {};

  constructor(
    readonly objective: ObjectiveChange,
    loaded: LoadedTurn,
    private readonly journalLength: number,
  ) {
    ({ row: this.row, call: this.call, crowded: this.crowded } = loaded);
  }

  get ref(): string {
    return `turn ${this.row.id}`;
  }

  set(fields: Partial<TurnRow>): void {
    Object.assign(this.row, fields);
    Object.assign(this.changed, fields);
  }

  append(...added: Step[]): void {
    this.appended.push(...added);
  }

  /** Gives up the worker. A wait with no `why` is too short and too frequent for the ledger. */
  park(parking: Parking, why?: string): void {
    this.set({ status: 'parked', waitsFor: null, resumeAt: null, ...parking });
    if (why) this.objective.record(this.row.agent, 'turn_parked', `Waits ${why}`, this.ref);
    this.objective.stirred = true;
  }

  save(): void {
    const { tx, project } = this.objective;
    const turnId = this.row.id;
    if (this.objective.progressed && !this.row.progressed) this.set({ progressed: true });
    for (const [at, step] of this.appended.entries()) {
      project.send(insertRow(tx, steps, { turnId, position: this.journalLength + at, step }));
    }
    if (Object.keys(this.changed).length > 0) project.send(updateRow(tx, turns, { id: turnId }, this.changed));
  }
}
