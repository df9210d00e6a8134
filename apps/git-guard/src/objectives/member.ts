import { join } from 'node:path';
import { GuardError, type GuardCaller } from '@lampson/contracts';
import pLimit from 'p-limit';
import type { Room } from '../sandbox/room.ts';
import { Surroundings, type SurroundingsPlan } from '../sandbox/surroundings.ts';
import { CallLog } from '../state/call-log.ts';
import { type Stored, storedOrInitial } from '../state/stored.ts';
import { Processes } from './processes.ts';
import type { GuardSettings } from './settings.ts';

/** A member within one objective. */
export class Member {
  readonly calls: CallLog;
  /** In a shared folder: the checksum that each file had when the member last read or wrote it. */
  readonly seen: Stored<Record<string, string>>;
  readonly processes = new Processes();
  /** By version: the language servers that have failed it, and no longer check its edits. */
  readonly failedServers = new Set<string>();
  /** How many of its calls have changed a report's copy. */
  changesBelow = 0;
  /** Its turn has made a call and has not ended. */
  isWorking = false;
  private turn = new AbortController();
  private surroundings: { key: string; open: Surroundings } | null = null;
  private readonly alone = pLimit(1);

  constructor(
    folder: string,
    private readonly settings: GuardSettings,
    private readonly objectiveSignal: AbortSignal,
  ) {
    this.calls = new CallLog(folder);
    this.seen = storedOrInitial(join(folder, 'seen.json'), {}, { synced: false });
  }

  /** Refuses an older lease. The signal aborts when the turn or the objective ends. */
  admit(caller: GuardCaller): AbortSignal {
    if (this.calls.admit(caller)) this.stopTurn();
    this.isWorking = true;
    return this.turn.signal;
  }

  /** Kills what the turn still runs. Its services go on. */
  stopTurn(): void {
    this.turn.abort(new GuardError('fenced', 'The turn has ended, and its command was stopped.'));
    this.turn = new AbortController();
    this.isWorking = false;
  }

  /** Started on first use, and again when the team's file changes them. */
  surroundingsFor({ network, forward, services }: SurroundingsPlan, room: Room): Promise<Surroundings> {
    const plan = { network, forward, services };
    const key = JSON.stringify([plan, services.length > 0 && room.env]);
    return this.alone(async () => {
      if (this.surroundings?.key === key && this.surroundings.open.isOpen) return this.surroundings.open;
      await this.surroundings?.open.close();
      const { sandbox, limits } = this.settings;
      this.surroundings = { key, open: await Surroundings.open(sandbox, plan, room, limits, this.objectiveSignal) };
      return this.surroundings.open;
    });
  }

  async leave(): Promise<void> {
    this.stopTurn();
    await Promise.all(this.processes.running.map((each) => each.stop()));
    await this.alone(() => this.surroundings?.open.close());
  }
}
