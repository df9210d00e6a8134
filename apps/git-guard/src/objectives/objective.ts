import { join } from 'node:path';
import { GuardError, type GuardResponses, laneName, say, type ShipOutcome, type Team } from '@lampson/contracts';
import type { Copy } from '../copies/copy.ts';
import { laneKey } from '../copies/owner.ts';
import type { CheckoutPaths } from '../repository/checkout.ts';
import { Attachments } from './attachments.ts';
import type { Output } from './long-output.ts';
import { Memo } from '../state/memo.ts';
import { Stored, storedOrInitial } from '../state/stored.ts';
import { WhileUnchanged } from '../state/survey.ts';
import { Member } from './member.ts';
import type { GuardSettings } from './settings.ts';

export type Opening = GuardResponses['openObjective'] & {
  /** Null without git. */
  checkout: CheckoutPaths | null;
  /** With `"deliver": "branch"`: the person's branch, from which main was made. */
  base?: string;
  /** The objective that it follows. */
  follows?: number;
};

/** How the team's `check` went on one tree, or its `setup` when that failed first. */
export interface CheckRun {
  step: 'setup' | 'check';
  /** Null when it passed. */
  failure: string | null;
  output: string;
  /** Of a failure whose `output` was cut. */
  whole?: Output;
}

/** Written before the members' branches are started anew, so that a repeat and a follow-up find what they held. */
export interface Restart {
  /** As `teamKey` gives it. */
  team: string;
  agents: string[];
  archived: string[];
  /** By branch: the earlier objective's work that it starts with. */
  starts: Record<string, string>;
}

/** A conflict between two members' branches that has been told. */
interface Conflict {
  agents: [string, string];
  paths: string[];
  toldBy: string;
}

/** A merge for which the person has had a folder made. */
interface Review {
  branch: string;
  /** The tip that the member asked for. */
  proposed: string;
  /** What the folder began with: that tip, with main merged in. */
  start: string;
  /** The tip with the person's edits, when those were last looked at. */
  collected: string;
}

interface ObjectiveRecord {
  opening: Opening | null;
  /** 1 when absent. */
  lane?: number;
  /** The turn that opened it. Older builds did not record it. */
  openedBy?: number;
  /** The objectives that began to open in its lane while it was the latest. Older builds did not record them. */
  successors?: number[];
  restart?: Restart;
  /** By approval. */
  reviews?: Record<number, Review>;
  /** Main's tip when the objective last looked. */
  mainTip?: string;
  /** With `"deliver": "branch"`: where main started, when it goes on from an earlier objective's branch. */
  carriedTip?: string;
  /** Its file was found empty or cut. */
  lost?: boolean;
  closedAt: number | null;
  /** The person's files as they were before members could write them, or at the last landing from a shared folder. */
  baseline: string | null;
  /** In a shared folder: the other objectives that could write there after its snapshot. */
  sharedWith?: number[];
  /** In a shared folder: the person's ignored files and folders when it was first opened, the shallowest first. */
  ignored?: string[];
  /** With `"deliver": "branch"`: the commit of the person's branch that main was made from, or last followed. */
  baseTip?: string;
  /** The check failed on main before any work, so members work only by the person's waiver. */
  startedFailing?: boolean;
  /** Without git: its files' checksums at the start are on disk. */
  filesNoted?: boolean;
}

export function teamKey(team: Team, lane: number): string {
  return laneKey({ team: laneName(team.id, lane), agent: team.members[0]?.agent ?? '' });
}

export class Objective {
  readonly record: Stored<ObjectiveRecord>;
  readonly conflicts: Stored<Conflict[]>;
  readonly attachments: Attachments;
  readonly checks = new Memo<CheckRun>();
  /** By name: the shipments that are being carried out. */
  readonly shipping = new Map<string, Promise<ShipOutcome>>();
  /** By tip: where main was when its merge was last proposed. */
  readonly proposedOn = new Map<string, string>();
  /** The trees whose failed check has gone back to a member once. */
  readonly sentBack = new Set<string>();
  /** By version: the MCP servers that were asked again for their tools. */
  readonly listings = new Memo<void>();
  /** The fingerprint of a folder that its members share. */
  readonly sharedFiles = new WhileUnchanged<string>();
  /** Digests of what has counted as progress. */
  readonly learned = new Set<string>();
  /** The copies in which its members have had a turn. */
  readonly copies = new Set<Copy>();
  private readonly members = new Map<string, Member>();
  private readonly running = new Set<Promise<unknown>>();
  private readonly ending = new AbortController();

  constructor(
    readonly number: number,
    readonly folder: string,
    private readonly settings: GuardSettings,
  ) {
    const initial = { opening: null, closedAt: null, baseline: null };
    this.record = new Stored<ObjectiveRecord>(join(folder, 'objective.json'), initial, {
      ifDamaged: () => ({ ...initial, lost: true }),
    });
    this.conflicts = storedOrInitial<Conflict[]>(join(folder, 'conflicts.json'), [], { synced: false });
    this.attachments = new Attachments(join(folder, 'attachments'), settings.sandbox.enforced);
  }

  get opening(): Opening {
    const { opening, lost } = this.record.value;
    if (opening) return opening;
    if (lost) {
      throw new GuardError('conflict', say('guard.recordLost', { number: this.number }));
    }
    throw new GuardError('conflict', say('guard.notOpened', { number: this.number }));
  }

  get lane(): number {
    return this.record.value.lane ?? 1;
  }

  /** Aborts when the objective closes or the guard stops. */
  get signal(): AbortSignal {
    return this.ending.signal;
  }

  get isClosed(): boolean {
    return this.record.value.closedAt !== null;
  }

  requireOpen(): void {
    if (this.isClosed) throw this.closedError();
    this.signal.throwIfAborted();
  }

  /** A follow-up is told of all that came after. The guard hears of a close late, so the tip at that time would not do. */
  noteMain(mainTip: string): void {
    if (!this.isClosed && mainTip !== this.record.value.mainTip) this.record.update({ mainTip });
  }

  member(agent: string): Member {
    const member =
      this.members.get(agent) ?? new Member(join(this.folder, 'members', agent), this.settings, this.signal);
    this.members.set(agent, member);
    return member;
  }

  /** Runs a member's call so that the objective's end can wait for it. */
  async during<Result>(call: () => Promise<Result>): Promise<Result> {
    this.requireOpen();
    try {
      return await this.track(call());
    } catch (error) {
      this.signal.throwIfAborted();
      throw error;
    }
  }

  /** Registers work that `stop` has to wait for. */
  track<Result>(running: Promise<Result>): Promise<Result> {
    this.running.add(running);
    return running.finally(() => this.running.delete(running));
  }

  async close(): Promise<void> {
    if (!this.isClosed) this.record.update({ closedAt: Date.now() });
    await this.stop(this.closedError());
    await this.attachments.remove();
  }

  /** Kills every process at once, and returns when they are gone. */
  async stop(reason: GuardError): Promise<void> {
    this.ending.abort(reason);
    for (const copy of this.copies) copy.interrupt(reason);
    this.copies.clear();
    await Promise.allSettled([...[...this.members.values()].map((member) => member.stop()), ...this.running]);
    this.members.clear();
  }

  private closedError(): GuardError {
    return new GuardError('fenced', say('guard.closed', { number: this.number }));
  }
}
