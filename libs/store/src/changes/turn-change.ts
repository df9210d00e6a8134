import { say, type Step, type Words } from '@lampson/contracts';
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { calls, type ObjectiveRow, objectives, steps, type TurnRow, turns } from '../schema/index.ts';
import { insertRow, prepared, updateRow } from '../statement.ts';
import type { ObjectiveChange } from './objective-change.ts';

/** A worker renews its leases several times in this span. When it dies, its turns go on elsewhere after it. */
export const LEASE_SECONDS = 9;

export const WAITS_FOR_RESERVATIONS = sql`status <> 'ended' and parked_for = 'reservations'`;

/** By the database's clock, which every process shares. */
export function leaseEnd(): SQL {
  return sql`clock_timestamp() + make_interval(secs => ${LEASE_SECONDS})`;
}

export function turnKey({ id, fence }: Pick<TurnRow, 'id' | 'fence'>): string {
  return `turn-${id}-${fence}`;
}

/** A model call that is reserved and not yet charged. */
type CallInFlight = Pick<typeof calls.$inferSelect, 'id' | 'day' | 'reserved' | 'reservedCost'>;

export interface LoadedTurn {
  row: TurnRow;
  objective: ObjectiveRow;
  call: CallInFlight | null;
  /** Other turns of the objective wait until calls in flight release their reservations. */
  othersWait: boolean;
}

type Parking = Pick<TurnRow, 'parkedFor'> & Partial<Pick<TurnRow, 'waitsFor' | 'resumeAt' | 'retryCause'>>;

/** One turn within its objective's transaction. Its row and its new steps are written by `save`. */
export class TurnChange {
  readonly row: Readonly<TurnRow>;
  /** One that an earlier transaction reserved, until this one settles it. */
  call: CallInFlight | null;
  readonly othersWait: boolean;
  readonly appended: Step[] = [];
  private readonly changed: Partial<TurnRow> = {};

  constructor(
    readonly objective: ObjectiveChange,
    loaded: LoadedTurn,
    private readonly journalLength: number,
  ) {
    ({ row: this.row, call: this.call, othersWait: this.othersWait } = loaded);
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
  park(parking: Parking, why?: Words): void {
    this.set({ status: 'parked', waitsFor: null, resumeAt: null, ...parking });
    if (why) this.objective.record(this.row.agent, 'turn_parked', say('turns.waits', { why }), this.ref);
  }

  async save(): Promise<void> {
    const { tx } = this.objective;
    const turnId = this.row.id;
    if (this.objective.progressed && !this.row.progressed) this.set({ progressed: true });
    for (const [at, step] of this.appended.entries()) {
      await insertRow(tx, steps, { turnId, position: this.journalLength + at, step });
    }
    if (Object.keys(this.changed).length > 0) await updateRow(tx, turns, { id: turnId }, this.changed);
  }
}

export async function loadTurn(db: Database, id: number): Promise<LoadedTurn | undefined> {
  const [loaded] = await prepared(
    db
      .select({
        row: turns,
        objective: objectives,
        call: { id: calls.id, day: calls.day, reserved: calls.reserved, reservedCost: calls.reservedCost },
        othersWait: sql<boolean>`exists (select from turns where objective_id = objectives.id and ${WAITS_FOR_RESERVATIONS})`,
      })
      .from(turns)
      .innerJoin(objectives, eq(objectives.id, turns.objectiveId))
      .leftJoin(calls, and(eq(calls.turnId, turns.id), isNull(calls.charged)))
      .where(eq(turns.id, id)),
  );
  return loaded;
}

/** Those that are queued, running or parked, oldest first. */
export function liveTurns({ tx, row }: Pick<ObjectiveChange, 'tx' | 'row'>): Promise<TurnRow[]> {
  return prepared(
    tx
      .select()
      .from(turns)
      .where(and(eq(turns.objectiveId, row.id), sql`status <> 'ended'`))
      .orderBy(turns.id),
  );
}

/** Ends turns that no worker is running, and so cannot end themselves. */
export async function closeTurns(objective: ObjectiveChange, which: (turn: TurnRow) => boolean): Promise<void> {
  for (const { id, agent, spent } of (await liveTurns(objective)).filter(which)) {
    await updateRow(objective.tx, turns, { id }, { status: 'ended', endedAs: 'closed', parkedFor: null });
    objective.record(agent, 'turn_ended', say('turns.ended', { how: say('turns.end.closed'), spent }), `turn ${id}`);
  }
}

/** The live turns that have had their briefing, and so know the objective as it was then. */
export function begunTurns({ tx, row }: ObjectiveChange): Promise<{ id: number; agent: string }[]> {
  return prepared(
    tx
      .select({ id: turns.id, agent: turns.agent })
      .from(turns)
      .where(and(eq(turns.objectiveId, row.id), sql`status <> 'ended' and fingerprint is not null`)),
  );
}
